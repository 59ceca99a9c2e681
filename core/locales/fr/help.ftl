page-learn-title = Comment jouer

learn-snake-heading = Un serpent d’un seul tenant
learn-snake-text =
    Remplissez la grille avec les nombres du 1 au dernier, de sorte que chacun touche le suivant : en haut, en bas, à gauche ou à droite.
    Les nombres sur une pastille sont donnés au départ. Chaque grille a une seule solution, et il n’y a jamais à deviner.
learn-snake-spoken = Une grille résolue de trois lignes. Le serpent part du 1, en haut à gauche, suit la première ligne, puis passe par toutes les cases jusqu’au 15.

learn-filling-heading = Trois façons de remplir
learn-filling-text =
    Glissez depuis un nombre : chaque case traversée reçoit le suivant. Revenez en arrière pour en retirer. Si le nombre supérieur est déjà placé, le jeu compte de lui-même à rebours.
    Appuyez sur un nombre : ses voisines vides affichent le suivant. Appuyez sur l’une d’elles pour l’y placer, et ainsi de suite. Quand les deux sens sont possibles, le bouton +1 inverse le comptage.
    Saisissez un nombre au clavier dans la case sélectionnée. Deux chiffres tapés rapidement forment un seul nombre : 4 puis 7 donnent 47.
learn-tutorial = Essayer sur une mini-grille

learn-king-heading = Les grilles Roi
learn-king-text = Dans une grille Roi, le serpent peut aussi avancer en diagonale, comme le roi aux échecs. Il peut se croiser entre les cases, et la grille peut avoir des trous.
learn-king-spoken = Une grille Roi résolue, à laquelle il manque deux coins. Le serpent fait plusieurs pas en diagonale et se croise.

learn-hints-heading = Des indices qui expliquent
learn-hints-text =
    Le bouton Indice signale d’abord un nombre faux, s’il y en a un. Sinon, il montre un nombre à placer et en donne la preuve, carte après carte. Appuyez de nouveau pour placer ce nombre.
    Le bouton Piste montre seulement où regarder, et vous laisse trouver.
    Aucun des deux n’interrompt une série. Appuyez sur le nom d’un indice pour ouvrir sa leçon.

page-tips-title = Astuces
page-tips-summary = Sept réflexes des bons joueurs

tip-gap-heading = Mesurez le tronçon
tip-gap-text = Un tronçon est la suite des nombres qui manquent entre deux nombres placés. La différence entre ces deux-là donne le nombre de pas. Du 3 au 6, il y a trois pas. Or ils sont à trois cases l’un de l’autre sur une même ligne : aucun détour n’est possible.
tip-gap-spoken = Le 3 et le 6 sont aux deux bouts d’une ligne de quatre cases, avec le 4 et le 5 entre eux.

tip-colours-heading = Pensez à un échiquier
tip-colours-text = Dans une grille Serpent, on change de couleur à chaque pas : tous les nombres impairs sont sur une couleur, tous les pairs sur l’autre. Ici, les cases teintées sont impaires. Cela ne vaut pas pour les grilles Roi, où un pas en diagonale garde la même couleur.
tip-colours-spoken = Une grille teintée comme un échiquier. Le 1 et le 11 sont sur des cases teintées, le 4 et le 8 sur des cases non teintées.

tip-dead-end-heading = Cherchez les impasses
tip-dead-end-text = Le serpent doit entrer dans une case et en ressortir. La case ★ n’a qu’une voisine vide : elle doit donc être reliée au 5 d’à côté, et le 4 est déjà placé. Prudence tant qu’il manque le premier ou le dernier nombre : il peut se loger dans une impasse.
tip-dead-end-spoken = La case en haut à gauche a le 5 à sa droite et une case vide en dessous. Le 4 est déjà placé : la case en haut à gauche est donc le 6.

tip-corners-heading = Commencez par les coins et les bords
tip-corners-text = Ces cases ont moins de voisines, donc moins de possibilités. Deux cases touchent à la fois le 6 et le 8, mais si le 7 prenait celle de l’intérieur, plus rien n’atteindrait le coin.
tip-corners-spoken = Le coin en haut à gauche a le 6 à sa droite et le 8 en dessous : c’est donc le 7.

tip-short-gaps-heading = Roi : les tronçons courts d’abord
tip-short-gaps-text = S’il ne manque qu’un nombre, il doit toucher le précédent et le suivant : quand ceux-ci sont à deux pas l’un de l’autre, il lui reste trois cases au plus. Chaque nombre ainsi placé retire une case aux tronçons plus longs.
tip-short-gaps-spoken = Le 4 et le 6 sont sur la première ligne, séparés par une case. Sous cette case se trouve le 2 : le 5 va donc entre eux.

tip-long-gaps-heading = Roi : les longs tronçons suivent les bords
tip-long-gaps-text = Un tronçon court ne peut guère s’écarter de ses nombres donnés : les cases lointaines reviennent donc à un long tronçon. Seuls les nombres entre 1 et 8 peuvent atteindre le bord teinté : c’est à eux de le couvrir.
tip-long-gaps-spoken = La première ligne est vide et teintée. Le 1 et le 8 sont aux deux bouts de la troisième ligne, et tous les autres tronçons sont trop courts pour atteindre le haut.

tip-diagonals-heading = Roi : les diagonales exactes
tip-diagonals-text = Du 5 au 8, il y a trois pas, et ils sont à trois cases l’un de l’autre en diagonale : le serpent va donc tout droit. Cela ne vaut pas sur une ligne ou une colonne, où le serpent d’une grille Roi peut zigzaguer sans perdre un pas.
tip-diagonals-spoken = Dans une grille de quatre sur quatre, le 5 est en haut à gauche et le 8 en bas à droite, avec le 6 et le 7 entre eux sur la diagonale.

page-lessons-title = Leçons
page-lessons-summary = Un cours sur les techniques, avec des exercices

lessons-tier-1-heading = Facile
lessons-tier-1-text = Des déductions qui sautent aux yeux. Une leçon est cochée quand vous réussissez sa déduction dans un exercice, sans aide.
lessons-tier-2-heading = Moyen
lessons-tier-2-text = Compter les pas et repérer les cases qui ont peu d’issues.
lessons-tier-3-heading = Difficile
lessons-tier-3-text = Des coins, des poches et des choix qui échouent aussitôt.
lessons-tier-4-heading = Expert
lessons-tier-4-text = Plus de choix, et quelques coups d’avance à prévoir.

page-levels-title = Niveaux et grilles du jour
page-levels-summary = Ce qui vous attend, et le calcul des séries

levels-easy-heading = Facile
levels-easy-text = Une grille de 6×6 aux tronçons courts. Il y a toujours un nombre qui n’a qu’une place possible.
levels-medium-heading = Moyen
levels-medium-text = Serpent 7×7, Roi 8×8. Il faudra compter les pas et repérer les impasses.
levels-hard-heading = Difficile
levels-hard-text = Serpent 9×9, Roi 10×10. À quelques reprises dans chaque grille, il faudra suivre un long tronçon ou éliminer l’un de deux choix.
levels-expert-heading = Expert
levels-expert-text = Les mêmes tailles, avec moins de nombres donnés. Une grille Serpent peut cacher son premier et son dernier nombre. Il faudra prévoir jusqu’à trois nombres à l’avance.
levels-daily-heading = Grilles du jour et séries
levels-daily-text =
    Chaque jour a son Serpent et son Roi de niveau Difficile, les mêmes pour tout le monde. Chaque type de grille a sa propre série.
    Une grille compte pour la série si vous la terminez le jour même, ou si vous la commencez le jour même et la terminez le lendemain. Les jours manqués restent jouables dans le calendrier.

page-more-title = Bon à savoir
page-more-summary = Erreurs, crayon, raccourcis, confidentialité

more-mistakes-heading = Erreurs
more-mistakes-text =
    Un nombre passe au rouge, dans un panneau stop, s’il figure deux fois ou ne peut pas rejoindre ceux qui le précèdent et le suivent. S’il respecte les règles, il n’est pas signalé, même s’il est faux.
    Appuyez longuement sur un de vos nombres pour effacer toute sa chaîne, jusqu’aux nombres donnés. Tout peut s’annuler, même « Recommencer ».
more-pencil-heading = Traits au crayon
more-pencil-text = On sait parfois que deux cases sont reliées avant d’en connaître les nombres. Activez le crayon dans le menu de la partie, puis glissez depuis une case vide pour tracer un trait. Repassez dessus pour l’effacer. Faites glisser un nombre jusqu’à un trait, et celui-ci se numérote.
more-keyboard-heading = Avec un clavier physique
more-keyboard-text = Les flèches déplacent la sélection, les chiffres remplissent la case et Retour arrière efface. U annule, R rétablit, H donne un indice, N une piste, et F inverse le comptage.
more-relatives-heading = Numbrix et Hidato
more-relatives-text = Les grilles Serpent suivent les règles de Numbrix, et les grilles Roi celles de Hidato. Ces noms appartiennent à leurs propriétaires, qui n’ont aucun lien avec ce jeu. Le solveur lit les deux types de grilles.
more-privacy-heading = Pas besoin de compte
more-privacy-text = Les grilles sont créées sur votre téléphone, et le jeu ne se connecte jamais à Internet. Votre progression reste sur le téléphone et dans sa propre sauvegarde. Pour la transférer sur un autre, exportez une sauvegarde dans les Paramètres.

page-solver-title = À propos du solveur

solver-help-rules-heading = Les règles
solver-help-rules-text = Les nombres du 1 au dernier remplissent toutes les cases non bloquées, et chacun touche le suivant. Choisissez Roi si les diagonales sont permises, comme dans Hidato, et Serpent sinon, comme dans Numbrix.
solver-help-typing-heading = Saisir une grille
solver-help-typing-text =
    Réglez la taille, sélectionnez une case et saisissez son nombre. Pour les trous et les formes irrégulières, choisissez « Bloquer », puis appuyez ou glissez sur les cases.
    Vous pouvez aussi coller une grille sous forme de texte, jusqu’à 100 cases de côté et 2 500 en tout, ou le code d’une grille partagée. Le solveur indique comment il a lu le texte.
    Ou bien scannez une photo ou une capture d’écran. L’image est lue sur votre téléphone et n’est pas conservée. Vérifiez les cases marquées d’après l’image : un appui sur l’une d’elles propose d’autres lectures.
solver-help-answers-heading = Comprendre les réponses
solver-help-answers-text =
    Une seule solution : la grille est correcte. Les nombres trouvés sont en gris.
    Plusieurs solutions : deux sont affichées, et les cases qui diffèrent sont marquées. Un nombre a sans doute été oublié ou mal saisi.
    Aucune solution : les nombres donnés qui se contredisent sont cités et marqués. S’il n’y a pas de contradiction directe, c’est qu’aucun chemin ne les respecte tous.
    Résultat indéterminé : la recherche a atteint sa limite, ou vous l’avez annulée. On ne peut rien en conclure.
solver-help-stuck-heading = Un blocage ou une coquille ?
solver-help-stuck-text =
    Jouez la grille ici pour obtenir un indice à la fois sans voir la solution, ou suivez sa résolution pas à pas.
    S’il n’y a pas de solution, le solveur peut chercher la coquille la plus probable. Un appui suffit pour la corriger.
solver-help-method-heading = Comment ça marche
solver-help-method-text = Le solveur note les cases que chaque nombre peut encore occuper, et raye celles qui sont impossibles. Quand cela ne suffit pas, il tente un choix et revient en arrière en cas d’échec. Il continue jusqu’à trouver une deuxième solution ou prouver qu’il n’y en a pas. Il vérifie que chaque solution respecte les règles avant de l’afficher.
