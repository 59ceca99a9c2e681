terminal-verdict = { $moves ->
       *[side] Sem diagonais: { $verdict }.
        [king] Com diagonais: { $verdict }.
    }
terminal-two-differ = Estas duas diferem nas casas entre parênteses.
terminal-no-repair = Nenhuma correção foi encontrada.
terminal-repairs = Correções, a começar pela mais provável:
terminal-share-code = Código do desafio: { $code }
terminal-empty = vazia
terminal-blocked = bloqueada
terminal-step = { $number } na { $place }
terminal-technique = { $name }, grau { $tier }
terminal-solved = Resolvido.
terminal-reasons-end = As explicações param aqui: não há garantia de que o desafio tenha solução única.
terminal-paste = Digite ou cole uma grade e pressione Enter e Ctrl-D.

terminal-daily = { moves-name } do dia, { $date }
terminal-level = { $level ->
       *[easy] fácil
        [medium] médio
        [hard] difícil
        [expert] expert
    }
terminal-puzzle = Desafio { moves-name }, { terminal-level }, semente { $seed }
terminal-custom = Desafio { moves-name }, { terminal-level }, { $width }×{ $height }, semente { $seed }
terminal-four-fold = Desafio { moves-name }, { terminal-level }, { $width }×{ $height } com simetria quádrupla, semente { $seed }
terminal-moves = { $moves ->
       *[side] sem diagonais
        [king] com diagonais
    }
terminal-time-left = tempo restante: { $time }
terminal-untitled = Desafio
terminal-answers = Respostas
terminal-rules = { $moves ->
       *[side] Preencha a grade de modo que cada número encoste no seguinte, na vertical ou na horizontal.
        [king] Preencha a grade de modo que cada número encoste no seguinte, inclusive na diagonal.
    }
terminal-wrote = Arquivo gravado: { $file }

terminal-too-small = A janela é pequena demais. Q sai.
terminal-not-saved = (não salvo)
terminal-keys = Setas selecionam, algarismos preenchem. Shift e seta colocam o número seguinte. C confere, P pausa, M cria um marcador e B volta a ele.
terminal-needed = Exigiu: { $techniques }.
terminal-today = Hoje
terminal-with-streak = { $detail }, sequência de { $days }
terminal-hint = Dica
terminal-nudge = Empurrão
terminal-erase = Apagar
terminal-undo = Desfazer
terminal-redo = Refazer
terminal-restart = Recomeçar
terminal-counts = Sentido { $step }
terminal-flip = Inverter
terminal-games = Partidas
terminal-back = Voltar
terminal-theme = Tema
terminal-quit = Sair

terminal-cannot-read = Não foi possível ler { $file }: { $cause }
terminal-cannot-read-input = Não foi possível ler a entrada: { $cause }
terminal-cannot-write = Não foi possível gravar { $file }: { $cause }
terminal-cannot-write-output = Não foi possível gravar a saída: { $cause }
terminal-line-too-long = A linha { $line } é longa demais. O limite é de { $megabytes } MB por registro.
terminal-bad-record = Linha { $line }: { $cause }
terminal-no-record = um registro é um objeto JSON com o campo `grid`, em uma só linha
terminal-picture-too-long = O arquivo da imagem é grande demais. O limite é de { $megabytes } MB.
terminal-none = O jogo precisa de um terminal. Para exibir o desafio de hoje, execute `numbersnake daily`.
terminal-failed = Falha no terminal: { $cause }
terminal-no-folder = Não há pasta onde guardar as partidas: { $cause }
terminal-too-many-sheets = O limite para --svg é de { $limit } desafios.
terminal-output-taken = --svg e --json não podem usar a mesma saída. Indique um arquivo, como em --output folha.svg.
terminal-batch-sheets = --svg aceita um só desafio e não pode ser usado com --batch.
