editor-example = { $example ->
       *[heart] Um coração, com diagonais
        [snake] Um quadrado, sem diagonais
        [several] Uma pista faltando
        [typo] Um erro de digitação
    }
editor-guide = Toque em uma casa e digite a pista, ou cole uma grade inteira.
editor-guide-blocking = Toque ou arraste para bloquear ou reabrir casas.

editor-reading = Lendo…
editor-solving = Resolvendo…
editor-checking = Conferindo o desafio…
editor-repairing = Procurando a menor alteração…

editor-refused = Nada foi alterado
editor-read = Grade colada
editor-unread = Não foi possível ler

editor-unique-text = Os números encontrados estão em cinza.
editor-mended-text = O desafio foi corrigido e está pronto para jogar. A resposta continua oculta.
editor-beyond-levels = acima de Expert
editor-graded-text = Este desafio é de nível { $level }. A resposta continua oculta.

editor-several-text = Esta é a { $shown ->
       *[1] primeira
        [2] segunda
    } de duas soluções que diferem nas { $cells } casas marcadas. Deve haver uma pista errada ou faltando.

editor-typos = Possíveis erros de digitação
editor-typos-text = O mais provável vem primeiro. Compare as casas marcadas com o original.
editor-no-typo = Nenhum erro encontrado
editor-no-typo-text = A busca não achou nenhuma pequena alteração que leve a uma solução única. Confira o tamanho, o tipo de movimento e as casas bloqueadas.
editor-clues = Como ter solução única
editor-clues-text = O original pode ter uma pista em uma das casas marcadas.
editor-no-clue = Soluções demais
editor-no-clue-text = A busca não achou nenhuma pequena alteração que leve a uma solução única. Acrescente mais pistas.

editor-switch = Ver a outra
editor-find-typo = Achar o erro
editor-find-clue = Deixar só uma
editor-use-side = Tirar diagonais
editor-apply = Aplicar
