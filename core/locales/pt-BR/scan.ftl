scan-broken = Não foi possível abrir a imagem. Ela pode estar danificada ou incompleta; tente outra, em PNG ou JPEG.
scan-too-large = A imagem é grande demais. O limite é de { $megapixels } megapixels; recorte só o desafio ou salve em tamanho menor.
scan-too-small = A grade está pequena demais nesta imagem para ser lida. Chegue mais perto ou use uma imagem maior.
scan-blurred = A imagem está borrada demais para ser lida. Segure a câmera firme, com boa luz, e espere o foco.
scan-no-grid = Nenhuma grade foi encontrada na imagem. Mostre o desafio inteiro, nítido, sem dobras e visto bem de cima.
scan-no-numbers = A grade da imagem não tem números legíveis. Tente uma foto mais de perto, de um desafio com as pistas.
scan-hexagonal = A grade da imagem parece hexagonal, e só é possível resolver grades de casas quadradas. Se elas forem quadradas, tire a foto bem de cima.
scan-cancelled = A leitura da imagem foi cancelada.

scan-account = { $count ->
        [0] Foi lida uma grade com { $width } de largura e { $height } de altura. Nenhuma casa é duvidosa.
        [1] Foi lida uma grade com { $width } de largura e { $height } de altura. Uma casa é duvidosa.
       *[other] Foi lida uma grade com { $width } de largura e { $height } de altura. Há { $count } casas duvidosas.
    }
scan-reading = Lendo a imagem…
scan-done = Grade escaneada
scan-guide = { $count ->
        [0] Compare a grade com a imagem e depois jogue ou resolva.
        [1] A casa marcada é duvidosa. Compare com a imagem e toque nela para ver outras leituras.
       *[other] Há { $count } casas duvidosas marcadas. Compare com a imagem e toque em uma para ver outras leituras.
    }
scan-picture = O desafio escaneado, já endireitado
scan-readings = Casa duvidosa
scan-readings-text = O que a imagem mostra aqui? Escolha uma leitura ou digite a pista.
scan-reading-empty = Vazia
scan-reading-blocked = Bloqueada
