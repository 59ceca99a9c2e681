verdict-unique = Solução única
verdict-several = Mais de uma solução
verdict-several-text = Para ser jogado, o desafio precisa ter uma só. Deve haver uma pista errada ou faltando.
verdict-none = Sem solução
verdict-no-path-text = Nenhum caminho atende a estas pistas, embora nenhuma esteja claramente errada.
verdict-mistakes-text = { $count ->
        [1] A grade tem um erro.
       *[other] A grade tem { $count } erros.
    }
verdict-undecided = Inconclusivo
verdict-undecided-text = A busca chegou ao limite antes de achar uma solução. Pode haver uma, várias ou nenhuma.
verdict-undecided-one-text = A busca achou uma solução, mas chegou ao limite antes de determinar se há outras.

mistake-repeated = O { $number } aparece { $count ->
        [2] duas vezes
       *[other] { $count } vezes
    }.
mistake-too-large = O { $number } é grande demais: o último é o { $last }.
mistake-too-far = O { $low } e o { $high } estão a { $steps } passos um do outro, mas { $gap ->
        [1] precisam se encostar
       *[other] o máximo é { $gap }
    }.
mistake-walled-off = O { $low } e o { $high } precisam estar a no máximo { $gap } { $gap ->
        [1] passo
       *[other] passos
    } um do outro, mas há casas bloqueadas no caminho.
mistake-wrong-colour = O { $number } está na cor errada. Vista como um tabuleiro de xadrez, esta grade tem os ímpares na cor com mais casas e os pares na outra.
mistake-colours-differ = Em um tabuleiro de xadrez, o { $number } e o { $other } estariam em cores diferentes, mas o caminho entre eles tem um número par de passos.
mistake-colours-match = Em um tabuleiro de xadrez, o { $number } e o { $other } estariam na mesma cor, mas o caminho entre eles tem um número ímpar de passos.
mistake-separate-pieces = As casas abertas formam { $pieces } partes separadas.
mistake-dead-ends = Há { $count } casas com uma só vizinha, mas um caminho só tem duas pontas.
mistake-dead-end-rooms = Há { $rooms } partes da grade com um só acesso, então o caminho teria que terminar em cada uma. Mas um caminho só tem duas pontas.
mistake-uneven-room = Esta parte da grade só tem um acesso e, a partir dele, os passos sem diagonais alternam as cores do tabuleiro de xadrez. Mas ela tem casas demais de uma das cores.
mistake-uneven-colours = Vista como um tabuleiro de xadrez, a grade tem { $more } casas de uma cor e { $fewer } da outra, mas os passos sem diagonais alternam as cores.

# The edits are in the future subjunctive, after “Se”.
repair = Se { $edits }, a solução será única.
repair-many = Com mais { $count } pistas ou alterações, a solução será única.
repair-and = { $first } e { $second }
repair-change = o { $old } virar { $new }
repair-change-at = o { $old } da { $place } virar { $new }
repair-move = o { $number } for para a { $place }
repair-move-at = o { $number } da { $from } for para a { $place }
repair-remove = o { $number } for removido
repair-remove-at = o { $number } da { $place } for removido
repair-add = o { $number } for colocado na { $place }
