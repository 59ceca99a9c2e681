lesson-example-heading = { $moves ->
       *[side] Sur une grille Serpent
        [king] Sur une grille Roi
    }
lesson-example-question = Quel nombre va en { $cell } ? Cherchez avant de lire la suite.
lesson-practice-heading = À vous de jouer
lesson-practice = S’entraîner
lesson-next = Leçon suivante : { $name }

lesson-board-row = Ligne { $row } : { $cells }.
lesson-board-empty = vide

practice-prompt = { $moves ->
       *[side] Grille Serpent : pas de diagonales. Placez le nombre que donne cette technique.
        [king] Grille Roi : les diagonales sont permises. Placez le nombre que donne cette technique.
    }
practice-again = Ce n’est pas ça. Annulez et cherchez encore, ou demandez une piste.
practice-subtitle = { $lesson }, { $kind }
practice-spotted = Bien vu
practice-helped = Essayez maintenant sans aide
practice-other-step = Juste, mais voici la déduction à travailler

lesson-neighbour-name = Case voisine
lesson-neighbour-idea = Chaque nombre touche le suivant. S’il n’a qu’une case vide à côté de lui, c’est là que va le suivant.
lesson-neighbour-tip = Regardez le long des bords et dans les zones encombrées, et recommencez après chaque nombre placé.

lesson-bridge-name = Pont
lesson-bridge-idea = S’il ne manque qu’un nombre, il doit toucher le précédent et le suivant. Souvent, une seule case vide le permet.
lesson-bridge-tip = Repérez les nombres qui diffèrent de deux, comme 12 et 14.

lesson-straight-name = Tout droit
lesson-straight-idea = Du 12 au 16, il y a quatre pas. S’ils sont à quatre cases l’un de l’autre sur une ligne ou une colonne, le serpent va tout droit.
lesson-straight-tip = Sur une grille Roi, cela ne vaut qu’en diagonale : sur une ligne, le serpent peut zigzaguer sans perdre un pas.

lesson-one-route-name = Chemin unique
lesson-one-route-idea = Un tronçon est la suite des nombres qui manquent entre deux nombres placés. S’il n’a qu’un chemin possible par les cases vides, remplissez-le en entier.
lesson-one-route-tip = Commencez par les tronçons courts et par ceux qui sont à l’étroit.

lesson-dead-end-name = Impasse
lesson-dead-end-idea = Le serpent doit entrer dans chaque case et en ressortir. Une case qui n’a qu’une voisine vide doit donc se relier à un nombre voisin.
lesson-dead-end-tip = Regardez d’abord les coins. Tant qu’il manque le premier ou le dernier nombre, une impasse peut être un bout du serpent.

lesson-only-home-name = Trop loin
lesson-only-home-idea = Les pas d’un tronçon sont comptés. S’il part du mauvais côté, il n’arrivera pas à temps.
lesson-only-home-tip = Comptez par les cases vides, en contournant les obstacles. Même un long tronçon a peu de marge s’il doit aller loin.

lesson-routes-agree-name = Point commun
lesson-routes-agree-idea = Si un tronçon a deux ou trois chemins possibles, et que tous placent un même nombre dans la même case, ce nombre est sûr.
lesson-routes-agree-tip = Les chemins se rejoignent là où ils se faufilent ou font demi-tour.

lesson-only-number-name = Case lointaine
lesson-only-number-idea = Toute case doit être remplie. Si un seul tronçon peut en atteindre une, et qu’il lui faut pour cela tous ses pas, il suffit de compter pour trouver le nombre.
lesson-only-number-tip = Choisissez une case éloignée de la plupart des nombres, et cherchez quel tronçon peut faire l’aller-retour.

lesson-corner-name = Coin
lesson-corner-idea = Une case qui n’a que deux issues doit utiliser les deux. Un nombre voisin doit alors prendre le virage, que cela arrange son tronçon ou non.
lesson-corner-tip = Le corps du serpent forme aussi des coins. Méfiez-vous d’un coin qui pourrait recevoir le premier ou le dernier nombre, et des coins d’une grille Roi, qui ont trois issues.

lesson-line-name = Suivre le trait
lesson-line-idea = Une impasse a besoin d’un trait vers sa seule voisine vide, quels que soient leurs nombres. Un nombre qui bloquerait ce trait, ou s’égarerait en le suivant, est faux.
lesson-line-tip = Cherchez un nombre qui a deux cases possibles, dont une à côté d’une impasse. Le crayon permet de tracer ces traits.

lesson-needs-both-name = Besoin des deux
lesson-needs-both-idea = Un nombre isolé a besoin de deux cases voisines. S’il n’en a que deux de vides, aucun autre nombre ne peut les lui prendre.
lesson-needs-both-tip = Cherchez les nombres donnés isolés contre un bord ou contre le serpent, puis voyez qui d’autre convoite leurs cases.

lesson-cut-off-name = Chemin coupé
lesson-cut-off-idea = Chaque tronçon a besoin d’un chemin par les cases vides. Aucun nombre ne peut prendre une case qui couperait un autre tronçon en deux.
lesson-cut-off-tip = Repérez les passages étroits, et cherchez quel tronçon doit les emprunter.

lesson-pocket-name = Mesurer la poche
lesson-pocket-idea = Une poche est un groupe fermé de cases vides. Des tronçons entiers doivent la remplir exactement : comptez donc ses cases et leurs nombres.
lesson-pocket-tip = Un tronçon ne peut entrer dans une poche que si ses deux bouts la touchent. Une poche peut contenir plusieurs tronçons.

lesson-two-cells-name = Élimination
lesson-two-cells-idea = Face à deux ou trois choix, imaginez-les tour à tour. Celui qui enferme un nombre ou laisse une impasse est faux.
lesson-two-cells-tip = Essayez d’abord la case la plus dégagée : ce choix laisse souvent l’autre à l’écart.

lesson-must-cover-name = Passage obligé
lesson-must-cover-idea = Si un seul tronçon peut atteindre une case, il doit y passer. Ne gardez que les chemins qui y passent, et voyez ce qu’ils ont en commun.
lesson-must-cover-tip = Ces cases se trouvent dans les coins et le long des bords.

lesson-detour-name = Détour
lesson-detour-idea = Un tronçon qui doit passer par une case lointaine y épuise sa marge. Il ne peut pas, en plus, s’écarter de l’autre côté.
lesson-detour-tip = Trouvez une case qu’un seul tronçon peut atteindre, puis comptez les pas en passant par elle.

lesson-pair-name = Paire
lesson-pair-idea = Si deux nombres n’ont que les deux mêmes cases possibles, ils les occupent toutes les deux. Aucun autre nombre ne peut y aller.
lesson-pair-tip = Regardez là où plusieurs tronçons courts se bousculent, surtout sur une grille Roi.

lesson-what-if-name = Hypothèse
lesson-what-if-idea = Entre deux choix, supposez l’un et suivez ce qu’il impose. Si vous arrivez à une impossibilité, l’autre est le bon.
lesson-what-if-tip = Inutile d’aller au-delà de trois nombres imposés. Si rien ne coince, essayez l’autre choix.
