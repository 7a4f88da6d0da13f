### French. Made by an AI model, and not checked by native speakers. en.ftl has the notes.
### One word for each idea: row rangée, loop boucle, end bout, pile tas, move coup, peak pic, fuse
### fusionner, piece bloc, turn (a coin) retourner and tour, top face visible, layout disposition,
### suspect suspecte, line trait, count compte, hint indice, puzzle énigme, set work travail, task
### exercice, hand-in copie. Children are "tu" and teachers "vous". The spaces before : ; ? ! % and
### inside « » are no-break spaces.

## Every screen

language-name = Français
language-tag = fr
language-direction = ltr
language-menu = Langue
language-unchecked = Cette traduction a été faite par un modèle d’IA et n’a pas été relue par des francophones.
color-R = rouge
color-G = vert
color-B = bleu
color-O = orange
color-Y = jaune
color-P = violet
color-W = blanc
mark-R = R
mark-G = V
mark-B = B
mark-O = O
mark-Y = J
mark-P = Vi
mark-W = Bc
pair = { $first }–{ $second }
amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count }c
amount-large-us = { amount-us }
chance-certain = à coup sûr
chance-odds = { $times } fois sur { $of }
turns-whole =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
turns-about =
    { $count ->
        [one] { $about } tour ({ $exact })
       *[other] { $about } tours ({ $exact })
    }
two-sentences = { $first } { $second }
two-phrases = { $first }. { $second }
product = Tuppence
tab-title = { $screen } · Tuppence
cannot-start = Tuppence ne peut pas démarrer ici. Sur un iPad, un téléphone ou dans un aperçu, ouvre-le plutôt depuis un site : demande le lien à ton enseignant. Sur un ordinateur, enregistre ce fichier et ouvre-le dans Safari 14.1, Chrome 88 ou Firefox 78 au moins, avec JavaScript et WebAssembly autorisés.
cannot-start-link = Ouvrir sur le site
sections-row = Rangée
sections-tenpenny = Tenpenny
sections-learn = Leçons
sections-class = Classe
sections-print = Fiches
dark-colors = Couleurs sombres
close = Fermer
fewer = Moins
more = Plus
working = Calcul en cours…
read-aloud = Lire à voix haute
bad-address = Il n’y a rien à cette adresse. Vérifie-la, ou choisis ici.
storage-blocked = Ce navigateur ne garde pas ton travail. Il sera perdu si tu recharges ou fermes cet onglet.
storage-full = Ce navigateur n’a plus de place pour ton travail. Il sera perdu si tu recharges ou fermes cet onglet.
storage-seen = J’ai compris
home-title = Deux petits jeux pour une poignée de pièces
home-row = Prends une pièce à l’un des bouts. Finiras-tu avec le tas le plus riche ?
home-tenpenny = Une pièce manque. Combien suffit-il d’en retourner pour savoir laquelle ?
home-play = Jouer
home-teachers = Pour les enseignants
home-teachers-note = Tout tient dans ce seul fichier. Il n’y a pas de compte, et rien n’est envoyé nulle part.
home-class = Donner du travail, voir les résultats
home-plans = Plans de séance
home-print = À imprimer
about-title = À propos de Tuppence
about-paragraphs-1 = Cette seule page contient les deux jeux et le programme qui calcule chaque indice. Elle n’envoie rien.
about-paragraphs-2 = Rangée est une énigme du livre de Peter Winkler, Mathematical Puzzles: A Connoisseur’s Collection, et a été une applet de cut-the-knot.org.
about-paragraphs-3 = Tenpenny date du début des années 1980 et a paru dans la World Game Review de Michael Keller. Son inventeur, Bob, le décrit sur ses pages Game Ideas.
about-download = Enregistrer Tuppence en un fichier, pour un ordinateur
keeping-title = Ce qui est gardé ici
keeping-here = Parties, travaux, noms et résultats ne sont gardés que dans ce navigateur. Rien n’est envoyé.
keeping-nothing = Ce navigateur ne garde pas les nouveaux travaux, parties, noms et résultats. Il faut enregistrer une sauvegarde avant de fermer ou de recharger cet onglet.
keeping-apart-file = Dans Chrome, tous les fichiers Tuppence partagent ce qui est gardé. Dans Firefox, chacun garde ses données à part, de même que chaque page distribuée.
keeping-apart-site = Une page distribuée comme fichier garde ses données à part, de même que l’app sur l’écran d’accueil d’un iPad.
keeping-not-lasting = Ce navigateur peut effacer vos résultats sans prévenir. Safari le fait après sept jours d’utilisation sans visite ici. Enregistrez une sauvegarde après la correction et avant les vacances.
backup-save = Enregistrer une sauvegarde
backup-restore = Restaurer une sauvegarde
backup-name = Sauvegarde Tuppence
backup-file-restored = Le fichier { $file } a été ajouté à ce qui était déjà ici.
backup-file-other = { $file } n’est pas une sauvegarde de Tuppence. Rien n’a été modifié.
backup-file-too-new = { $file } demande un Tuppence plus récent. Rien n’a été modifié.
backup-file-damaged = Le fichier { $file } est incomplet ou abîmé. Rien n’a été modifié. Il faut en essayer une autre copie.
erase-title = Effacer tout ce qui est gardé ici
erase-warning = Cela efface toutes les parties, la progression, les travaux, les noms, les résultats et les réglages gardés ici. C’est définitif.
erase-elsewhere = Il faut les ouvrir un par un et y effacer aussi.
erase-no = Garder
erase-yes = Effacer
about-notices = Licences

## Playing, looking back and sharing

play-undo = Annuler
play-redo = Rétablir
play-hint-none = Indice
play-hint-reason = Le coup
play-hint-move = Masquer
play-values = Valeurs
play-new-game = Nouvelle
play-more = Plus
play-again = Rejouer
play-options = Options
play-share = Partager
play-start = Commencer la partie
play-play-another = Une autre
play-friend = Jouer à deux
play-how-to-play = Comment jouer
play-helped = Partie jouée avec { $kinds }.
play-help-hints = des indices
play-help-undo = des coups annulés
play-help-replayed = des pièces déjà jouées
recent-title = Tes parties
recent-others = Tes autres parties
recent-all = Toutes tes parties
recent-kept-here = Elles ne sont gardées que dans ce navigateur. Une partie en cours reste là tant que tu ne l’effaces pas.
recent-none = Les parties que tu joues s’afficheront ici.
recent-row = Rangée
recent-row-against = Rangée contre { $name } : { $coins }
recent-tenpenny = Tenpenny
recent-real-coins = Tenpenny avec de vraies pièces
recent-finished = Terminée
recent-moves =
    { $count ->
        [0] Prête à commencer
        [one] En cours, après { $count } coup
       *[other] En cours, après { $count } coups
    }
recent-resumed = Tu as déjà ouvert cette partie. La voici telle que tu l’as laissée.
recent-as-sent = Ouvrir une copie neuve
recent-forget = Effacer cette partie
recent-put-back = Récupérer cette partie
recent-cannot-open = Cette partie ne s’ouvre pas
recent-elsewhere = Elle n’est pas gardée dans ce navigateur. Pour envoyer une partie à quelqu’un, appuie sur « Plus », puis sur « Partager ».
recent-too-new = Il lui faut un Tuppence plus récent. Elle reste gardée ici.
recent-unreadable = Son code est abîmé. Elle reste gardée ici.
recent-code = Son code
review-title = Analyse
review-start = début
review-diamond = Un losange marque un coup qui a coûté quelque chose.
review-perfect = Aucun coup n’était meilleur.
review-retry = Rejouer ce coup
share-title = Partager cette partie
share-what = La distribuer
share-from-now = Telle quelle
share-from-start = Depuis le début
share-handing-back = Je rends ma propre partie
share-owns-up = On y voit l’aide utilisée.
share-clean = Tes indices et tes coups annulés n’y figurent pas.
share-practice = Avec les additions à faire (dans un lien ou une page)
share-code = Code de la partie
share-link = Lien
qr-game = Code QR qui ouvre cette partie
qr-game-too-long = Cette partie est trop longue pour un code QR. Utilise le lien ou le code.
share-copy-code = Copier le code
share-copy-link = Copier le lien
share-copied = Copié.
share-copy-by-hand = Ce navigateur a refusé de copier. Sélectionne le texte et copie-le toi-même.
share-save = Enregistrer comme page à part
share-enter = Entrer un code de partie
share-paste = Colle un code ou un lien
share-open = Ouvrir la partie
share-bad-link = Ce lien n’ouvre aucune partie. Les tiennes sont intactes.
show-the-maths = Voir les calculs
play-best-move = Meilleur coup

## Faults, and notes on typed coins

fault-record-unknown = Ce n’est pas un code de partie. Un code commence par « tp1- » ou « tp2- ».
fault-record-damaged = Un morceau du code manque ou a été modifié. Copie-le à nouveau.
fault-record-version = Ce code demande un Tuppence plus récent que celui-ci.
fault-coins-none = Écris au moins une pièce, par exemple 5 1 10 25. Commence la ligne par une pièce.
fault-coin-unknown = { $text } n’est pas une pièce. Une pièce s’écrit comme 5; −3; 0,25 ou 20c.
fault-coin-plural = { $text } n’est pas une seule pièce. Écris chacune à sa place, comme dans 10c 10c 10c.
fault-coin-too-long = { $text } est trop long pour une pièce.
fault-coin-too-precise = { $text } a trop de décimales. Arrondis à six au plus.
fault-coin-count = Une partie compte de 1 à 100 pièces.
fault-coins-too-large = Ces pièces sont trop grandes pour être additionnées.
fault-ambiguous-number = { $text } peut se lire de deux façons. Écris 1500 pour des milliers, 1,5 pour un décimal, ou 1, 500 pour deux pièces.
fault-ambiguous-money = { $text } mélange de l’argent et de simples nombres. Donne une unité à toutes les pièces ($1 5c 10c), ou à aucune (100 5 10).
fault-ambiguous-sign = { $text } peut être un gain ou une perte. Enlève les parenthèses, et écris 5 ou −5.
fault-ambiguous-count = Le premier nombre est peut-être le nombre de pièces. Mets les pièces sur une seule ligne.
fault-count-wrong = Le premier nombre ressemble au nombre de pièces, mais il ne correspond pas. Enlève-le.
fault-empty-field = Il manque une pièce ici. Complète, ou enlève la virgule ou le point-virgule en trop.
fault-no-separator = Mets une espace avant { $text }.
fault-mixed-separators = Sépare les pièces par des virgules ou par des points-virgules, mais pas les deux.
fault-mixed-decimals = { $text } n’est pas écrit comme les pièces précédentes. Écris tous les décimaux avec un point.
fault-mixed-currencies = { $text } n’est pas dans la même monnaie que le reste de cette partie.
fault-brackets = Donne une seule liste de pièces, avec au plus une paire de parenthèses ou de crochets.
fault-table = On dirait un tableau. Colle seulement la colonne des pièces.
fault-judges-counted = On dirait plusieurs parties, chacune avec son nombre de pièces. Colle les pièces d’une seule.
fault-judges-until-zero = Ces lignes semblent commencer par un nombre de pièces. Colle les pièces d’une seule partie, sans ce nombre.
fault-not-text = Ce n’est pas du texte simple. Essaie de taper les pièces.
fault-move-not-an-end = On ne peut prendre une pièce qu’à l’un des deux bouts.
fault-coin-repeated = Les pièces { $coins } seraient pareilles, or elles sont toutes différentes.
fault-too-many-tops = Les pièces { $coins } sont côté { $colors }, mais le jeu n’a pas autant de pièces avec un côté { $colors }.
fault-faces-used-up = Il resterait trop peu de pièces avec un côté { $colors }. Vérifie celles-ci : { $coins }.
fault-color-not-in-game = Avec si peu de couleurs, il n’y a pas de côté { $colors }.
fault-never-dealt = La façon la plus dure ne dispose jamais les pièces ainsi.
fault-no-memory = Cet appareil manque de mémoire. Essaie avec moins de couleurs.
fault-engine-stopped = Le jeu n’a pas pu fonctionner. Recharge la page, ou essaie un navigateur plus récent.
quoted = « { $text } »
other-fault = Tuppence n’a pas pu faire cela ({ $code }).
place-line = Ligne { $line } :
place-character = Ligne { $line }, caractère { $column } :
note-heading = Un titre a été ignoré.
note-comment = Un commentaire a été ignoré.
note-label = Une étiquette a été ignorée.
note-empty-fields = Des virgules sans rien entre elles ont été ignorées.
note-empty-cell = Une cellule vide a été ignorée.
note-maybe-judges-counted = Chaque nombre a été lu comme une pièce, mais certains sont peut-être des nombres de pièces.
note-maybe-judges-until-zero = Chaque nombre a été lu comme une pièce, mais certains sont peut-être des nombres de pièces.
note-count = Le premier nombre, { $text }, a été lu comme le nombre de pièces.
note-not-a-count = Le premier nombre, { $text }, a été lu comme une pièce, et non comme le nombre de pièces.
note-no-header = { $text } a été lu comme une pièce, et non comme un titre.
note-maybe-total = { $text } a été lu comme une pièce, mais c’est peut-être le total des autres.
note-maybe-spaced-thousands = Les espaces ont servi à séparer les pièces. Si 1 500 est une seule pièce, écris 1500.
note-maybe-decimal-commas = Les virgules ont servi à séparer les pièces. Si 2,5 est une seule pièce, écris 2.5.
note-lines-joined = Toutes les lignes ont été lues comme une seule rangée.
note-list-not-thousands = Les virgules ont servi à séparer les pièces, et non les milliers.
note-leading-zeros = Les zéros au début d’un nombre ont été ignorés.
typed-coins =
    { $count ->
        [one] { $count } pièce : { $coins }
       *[other] { $count } pièces : { $coins }
    }

## Row

row-rules-1 = Aligne quelques pièces. Deux joueurs jouent chacun leur tour.
row-rules-2 = À ton tour, prends la pièce à l’un des deux bouts, et ajoute-la à ton tas.
row-rules-3 = Quand il n’y a plus de pièces, le tas le plus riche gagne. À égalité, c’est match nul.
row-rules-4 = Dans une boucle, le premier joueur prend la pièce qu’il veut. Il reste alors une rangée à deux bouts.
coin-us-1 = penny
coin-us-5 = nickel
coin-us-10 = dime
coin-us-25 = quarter
row-you = Toi
row-characters-you = Renard
row-characters-human = Nounours
row-characters-perfect = Hibou
row-characters-parity = Zèbre
row-characters-greedy = Cochon
row-characters-random = Rainette
row-board =
    { $count ->
        [one] Une rangée de { $count } pièce
       *[other] Une rangée de { $count } pièces
    }
row-board-loop =
    { $count ->
        [one] Une boucle de { $count } pièce
       *[other] Une boucle de { $count } pièces
    }
row-coin = Pièce { $place } : { $amount }
row-coin-named = Pièce { $place } : { $amount }, { $name }
row-coin-taken = Pièce { $place }, prise
row-pile-you = Ton tas
row-pile = Tas de { $name }
row-hidden-total = ?
row-took-you =
    { $where ->
        [left] Tu as pris { $amount } à gauche.
        [right] Tu as pris { $amount } à droite.
       *[place] Tu as pris { $amount } à la place { $place }.
    }
row-took =
    { $where ->
        [left] { $name } a pris { $amount } à gauche.
        [right] { $name } a pris { $amount } à droite.
       *[place] { $name } a pris { $amount } à la place { $place }.
    }
row-take =
    { $where ->
        [left] Prends la pièce de { $amount } à gauche.
        [right] Prends la pièce de { $amount } à droite.
       *[place] Prends la pièce de { $amount } à la place { $place }.
    }
row-card =
    { $where ->
        [left] Gauche : { $amount }
        [right] Droite : { $amount }
       *[place] Place { $place } : { $amount }
    }
row-cost =
    { $where ->
        [left] Mieux valait prendre { $amount } à gauche : { $loss } de différence à la fin.
        [right] Mieux valait prendre { $amount } à droite : { $loss } de différence à la fin.
       *[place] Mieux valait prendre { $amount } à la place { $place } : { $loss } de différence à la fin.
    }
row-thinking = { $name } réfléchit…
row-turn-you = À toi : choisis un bout.
row-turn = À { $name } : choisis un bout.
row-turn-any-you = À toi : prends la pièce que tu veux.
row-turn-any = À { $name } : prends la pièce que tu veux.
row-value-in-full = Pièce { $place } : { $margin }
row-values-key = L’avance (+) ou le retard (−) que te donne chaque pièce, si personne ne se trompe ensuite.
row-look-last = Il ne reste qu’une pièce.
row-look-any = Ici, tous les choix se valent.
row-look-uncovers = Regarde ce que chaque bout libérerait.
row-look-parity = Additionne une pièce sur deux. Quel groupe préfères-tu ?
row-look-fusion = Fusionne chaque pic avec ses deux voisines. Quel bout vaut alors le plus ?
row-look-opening = Compare ces deux-là : ce que tu prends, et ce que tu laisses.
row-why-last = C’est la dernière.
row-why-any = Tout autre choix finirait pareil.
row-why-biggest = Ce bout vaut plus, et il ne libère rien de mieux.
row-why-uncovers = L’autre bout libérerait { $amount } pour ton adversaire.
row-why-parity = Tu peux alors prendre une pièce sur deux, et aucun plan ne fait mieux.
row-why-fusion = Une fois les pics fusionnés, ce bout vaut plus.
row-why-opening =
    { $way ->
        [ahead] Dans la rangée qui reste, ton adversaire ne peut rattraper que { $by }.
        [behind] Dans la rangée qui reste, ton adversaire perd encore { $by }.
       *[level] Dans la rangée qui reste, ton adversaire ne peut rien rattraper.
    }
row-card-uncovers = libère
row-card-yours = Pour toi
row-card-theirs = Pour l’autre
row-card-fused = Après fusion, la rangée devient :
row-card-rest =
    { $way ->
        [ahead] Puis l’autre rattrape { $by }.
        [behind] Puis l’autre perd encore { $by }.
       *[level] Puis l’autre ne rattrape rien.
    }
row-learn-fusion = Apprendre à fusionner
row-and-more = …
row-maths = Voici comment finit chaque choix, si personne ne se trompe ensuite.
row-is-best = Meilleur choix !
row-reply = Sa meilleure réponse est { $amount }.
row-no-reply = C’est la dernière pièce.
row-ending =
    { $result ->
        [win] Tu gagnes de { $by } ({ $mine } à { $theirs }).
        [loss] Tu perds de { $by } ({ $mine } à { $theirs }).
       *[draw] Match nul ({ $mine } à { $theirs }).
    }
row-ending-by =
    { $result ->
        [win] Tu gagnes de { $by }.
        [loss] Tu perds de { $by }.
       *[draw] C’est match nul.
    }
row-draw = Match nul !
row-winner-you = Tu as gagné !
row-winner = { $name } a gagné !
row-score = { $first } : { $firstTotal }. { $second } : { $secondTotal }.
row-chart-you = Ton avance finale après chaque coup, si personne ne se trompait ensuite.
row-chart = L’avance finale de { $name } après chaque coup, si personne ne se trompait ensuite.
row-star = Une étoile ! Tu as toujours joué le meilleur coup, sans aide.
row-goal-win = But : finir avec le plus d’argent.
row-goal-margin = But : gagner de { $by }. La parité ne donne que { $parity }.
row-goal-draw = But : gagner de { $by }. La parité ne fait que match nul.
row-short-of-win = Cette partie pouvait se gagner. Appuie sur Analyse pour voir comment.
row-short-of-margin = Mais le but n’est pas atteint. Appuie sur Analyse pour voir où tu pouvais gagner plus.
row-pig-exploit = C’était le meilleur coup contre Cochon, mais pas contre Hibou.
row-pig-all = Personne n’aurait fait mieux que toi contre Cochon.
row-pig-most = Cochon prend toujours le plus grand bout. En le prévoyant, tu pouvais avoir { $mine }, et Cochon { $theirs }.
path-all = Toutes les étapes
path-start = Commencer : { $stage }
path-continue = Continuer : { $stage }
path-stars = Étoiles : { $part } sur { $all }
path-note = Fais les étapes dans l’ordre que tu veux. Chacune rapporte une coche, ou une étoile sans erreur ni aide.
path-won = (réussi)
path-star = (réussi, avec une étoile)
path-lesson = { $number }. Leçon
path-puzzles = { $number }. Trois énigmes
path-game = { $number }. Partie
path-solved = Réussies : { $part } sur { $all }
path-puzzles-won = Et de trois ! Pour une étoile, réussis-en trois sans erreur.
path-puzzles-star = Une étoile ! Trois énigmes sans erreur.
path-more-puzzles = Encore trois
path-stage-frog = Bats Rainette
path-stage-pig = Bats Cochon
path-stage-zebra = Bats Zèbre
path-stage-margin = Gagne gros
path-stage-loop = Boucle de Hibou
path-stage-owl = Les huit de Hibou
path-stage-short-rows = Gauche ou droite ?
path-stage-long-rows = Rangées plus longues
path-stage-cuts = Où couper ?
path-stage-three = Trois couleurs
path-stage-four = Quatre couleurs
path-stage-five = Cinq couleurs
path-stage-hardest = Façon la plus dure
path-stage-missing = Laquelle manque ?
path-stage-suspects = Trouve les suspectes
path-stage-turns = Le meilleur tour
coins-yours = Ta monnaie
row-options-title = Nouvelle partie de Rangée
row-options-opponent = Jouer contre
row-options-opponents-random = Rainette
row-options-opponents-greedy = Cochon
row-options-opponents-parity = Zèbre
row-options-opponents-perfect = Hibou
row-options-opponents-human = Un ami
row-options-opponent-notes-random = Rainette choisit au hasard. Pour commencer en douceur.
row-options-opponent-notes-greedy = Cochon est glouton : il prend toujours la plus grande pièce.
row-options-opponent-notes-parity = Zèbre connaît l’astuce de la parité : places impaires ou places paires.
row-options-opponent-notes-perfect = Hibou joue parfaitement, et ne rate jamais une occasion.
row-options-opponent-notes-human = Deux personnes jouent ici à tour de rôle : Renard et Nounours.
row-options-source = Pièces
row-options-sources-us = Cents US
row-options-sources-uk = Livres
row-options-sources-euro = Euros
row-options-sources-numbers = Nombres
row-options-sources-own = Les miennes
row-options-own-coins = Tes pièces, séparées par des espaces
row-options-count = Combien
row-options-shape = Forme
row-options-shapes-row = Rangée
row-options-shapes-loop = Boucle
row-options-starter = Premier coup
row-options-you-start = Je commence
row-options-computer-starts = { $name } commence
row-options-practice = Additions : je calcule mon tas moi-même
adding-prompt = Ajoute la nouvelle pièce. Combien vaut ton tas maintenant ?
adding-spoken-on = Combien font { $before } plus { $step } ?
adding-spoken-back = Combien font { $before } moins { $step } ?
adding-same-as = { $coin }, c’est { $small }.
adding-check = Vérifier
adding-right = Oui, { $total } !
adding-low-on = Bien essayé. C’est plus : pars de { $before } et avance de { $step }.
adding-low-back = Bien essayé. C’est plus : pars de { $before } et recule de { $step }.
adding-high-on = Bien essayé. C’est moins : pars de { $before } et avance de { $step }.
adding-high-back = Bien essayé. C’est moins : pars de { $before } et recule de { $step }.
adding-unreadable = Écris la réponse en un seul nombre.
adding-tell = Pas facile ! { $before } et { $coin } font { $total }. Écris { $total } pour continuer.

## Tenpenny

tenpenny-rules-1 = Chaque pièce a deux couleurs différentes, une par face. Cinq couleurs donnent dix pièces, toutes différentes.
tenpenny-rules-2 = Une pièce est cachée. Les autres sont lancées, ou disposées par un ami : on ne voit que leur dessus.
tenpenny-rules-3 = À chaque tour, retourne une pièce. Joue le moins de tours possible.
tenpenny-rules-4 = Désigne la pièce manquante quand aucune autre ne peut manquer. Un coup de chance ne compte pas !
tenpenny-unknown = ?
tenpenny-models-toss = Les chiffres valent pour des pièces lancées (modèle Lancer) : toutes les dispositions ont la même probabilité.
tenpenny-models-even = Les chiffres valent pour la façon de Bob (modèle Uniforme) : toutes les pièces compatibles avec les faces visibles au départ ont la même probabilité de manquer.
tenpenny-models-minimax = Les chiffres valent pour la façon la plus dure (modèle Minimax) : les pièces sont disposées pour ralentir même qui sait comment on les choisit.
tenpenny-table =
    { $count ->
        [one] { $count } pièce sur la table
       *[other] { $count } pièces sur la table
    }
tenpenny-coin-turned = Pièce { $number } : { $top } dessus, { $under } dessous
tenpenny-faces = { CAPITAL($top) } dessus, { $under } dessous
tenpenny-coin = Pièce { $number } : côté { $top }, non retournée
tenpenny-coin-blank = Pièce { $number } : pas encore saisie
tenpenny-turns-rounded =
    { $count ->
        [one] { $about } tour
       *[other] { $about } tours
    }
tenpenny-coin-to-go = Encore { $turns }
tenpenny-goal = But : prouver laquelle manque, en peu de tours.
tenpenny-begin = Retourne une pièce pour voir son autre couleur.
tenpenny-found = Pièce { $number } : { $top } dessus, { $under } dessous.
tenpenny-turns-so-far =
    { $count ->
        [one] { $count } tour joué.
       *[other] { $count } tours joués.
    }
tenpenny-thinking = L’ordinateur réfléchit…
tenpenny-notes = Tes notes
tenpenny-notes-help = Voici toutes les pièces. Touche une pièce pour la barrer.
tenpenny-auto-mark = Barrer pour moi (indice)
tenpenny-cell =
    { $mark ->
        [seen] { CAPITAL($pair) }, vue
        [crossed] { CAPITAL($pair) }, barrée
        [ruledOut] { CAPITAL($pair) }, éliminée
        [missing] { CAPITAL($pair) }, la pièce manquante
       *[open] { CAPITAL($pair) }
    }
tenpenny-name = Dire laquelle manque
tenpenny-which-missing = Quelle pièce manque ?
tenpenny-naming-ends = Désigner une pièce termine la partie.
tenpenny-no-more-turns = Plus besoin de rien retourner.
tenpenny-values-key = Chaque nombre est la moyenne des tours restants si tu retournes cette pièce. Plus il est petit, mieux c’est.
tenpenny-headline-proven =
    { $count ->
        [0] Prouvé d’un coup d’œil !
        [one] Prouvé en { $count } tour !
       *[other] Prouvé en { $count } tours !
    }
tenpenny-headline-computer =
    { $count ->
        [0] L’ordinateur l’a prouvé d’un coup d’œil
        [one] L’ordinateur l’a prouvé en { $count } tour
       *[other] L’ordinateur l’a prouvé en { $count } tours
    }
tenpenny-headline-lucky = Un coup de chance !
tenpenny-headline-wrong = Pas celle-là
tenpenny-verdict-proven = Il manque la pièce { $missing }, et aucune autre n’était possible.
tenpenny-verdict-lucky = Il manque la pièce { $missing }, mais une autre était encore possible : cela ne compte donc pas.
tenpenny-verdict-wrong = Il manque la pièce { $missing }, et non la pièce { $guess }.
tenpenny-par = Avec ces faces visibles, le jeu parfait demande { $turns } en moyenne.
tenpenny-all-best = Aucun tour ne pouvait être meilleur.
tenpenny-unkind = Chaque tour était le meilleur ; les pièces n’ont pas été gentilles.
tenpenny-star = Une étoile ! Les meilleurs tours et une preuve, sans aide.
tenpenny-weak-turns =
    { $count ->
        [one] Un tour pouvait être meilleur. Appuie sur Analyse pour voir lequel.
       *[other] { $count } tours pouvaient être meilleurs. Appuie sur Analyse pour voir lesquels.
    }
tenpenny-named = Tu as dit { $pair }.
tenpenny-computer-named = L’ordinateur a dit { $pair }.
tenpenny-too-early = C’était trop tôt : { $count } pièces étaient encore possibles.
tenpenny-mixture = L’ordinateur varie exprès ses choix, pour qu’aucune disposition ne le piège.
tenpenny-mixed-turn = Cela fait partie du plan sûr de l’ordinateur.
tenpenny-chart = Le nombre de tours attendu pour toute la partie, après chaque tour. La chance le fait aussi varier.
tenpenny-cost = La pièce { $number }, côté { $color }, faisait gagner { $turns } en moyenne.
tenpenny-cost-tiny = La pièce { $number }, côté { $color }, était un tout petit peu meilleure.
tenpenny-cost-exact = Retourner la pièce { $number } a coûté { $turns } en moyenne.
tenpenny-needless = La pièce manquante était déjà certaine : cela a coûté un tour entier.
tenpenny-options-title = Nouvelle partie de Tenpenny
tenpenny-options-dealer = Disposer les pièces
tenpenny-options-dealers-toss = Un lancer
tenpenny-options-dealers-even = Façon de Bob
tenpenny-options-dealers-minimax = Façon la plus dure
tenpenny-options-dealers-human = Moi
tenpenny-options-dealer-notes-toss = Les pièces sont secouées, puis lancées.
tenpenny-options-dealer-notes-even = Comme le voulait Bob, l’inventeur : chaque pièce qui peut manquer a la même chance.
tenpenny-options-dealer-notes-minimax = L’ordinateur dispose cinq couleurs de la façon la plus difficile qui soit.
tenpenny-options-dealer-notes-human = Tu caches une pièce et tu choisis les faces visibles, pendant que l’autre regarde ailleurs.
tenpenny-options-colors = Couleurs
tenpenny-options-guesser = Qui cherche
tenpenny-options-me = Moi
tenpenny-options-friend = Un ami
tenpenny-options-computer = L’ordinateur
tenpenny-options-build = Les disposer
tenpenny-builder-resume = Reprendre ta disposition
tenpenny-builder-title = Toi qui cherches, ne regarde pas !
tenpenny-builder-hide = Choisis la pièce à cacher.
tenpenny-builder-flip = La pièce { $pair } est cachée. Touche une pièce pour la retourner ; le petit rond est son dessous. L’ordre sera mélangé.
tenpenny-builder-layout = Ta disposition
tenpenny-builder-coin = Retourner : { $top } dessus, { $under } dessous
tenpenny-builder-hide-another = En cacher une autre
tenpenny-builder-ready = C’est prêt
real-coins-title = Tenpenny avec de vraies pièces
real-coins-invitation = Tu joues avec de vraies pièces ? Suis-les ici
real-coins-begin = Cache une pièce et aligne les autres. Quelle couleur montre la pièce 1 ?
real-coins-top = Quelle couleur montre ta pièce { $number } ?
real-coins-check = Ce sont bien tes faces visibles ? Touche une pièce pour la changer.
real-coins-start = Commencer
real-coins-change-tops = Changer les faces visibles
real-coins-next-top = Face visible de la pièce suivante
real-coins-take-back = Enlever la dernière
real-coins-impossible = Ces faces visibles sont impossibles.
real-coins-cannot-hide = La pièce { $number } ne peut pas être { $top } dessus et { $under } dessous.
real-coins-turn-suggested = Retourne une pièce côté { $colors }, puis touche-la ici.
real-coins-turn = Retourne une vraie pièce, puis touche-la ici.
real-coins-under = Qu’y a-t-il sous la pièce { $number } ?
real-coins-not-turned = Je ne l’ai pas retournée
real-coins-correct = Une erreur ? Touche une pièce retournée pour la corriger.
real-coins-turns-kept = Les couleurs trouvées dessous sont gardées, si elles conviennent encore.
real-coins-dropped = Certaines réponses ne conviennent plus. Regarde de nouveau sous : { $coins }.

## Tenpenny's picture, rule and hints

picture-unseen = pièce non vue
picture-suspect = suspecte : peut manquer
picture-crossed = barrée
picture-dot = pièce non retournée
picture-lines = Traits : { $pairs }
picture-dots = Points : { $colors }
picture-count = { CAPITAL($color) } : { $sum }
suspects-draw = Dessine les couleurs en rond. Trace un trait par pièce non vue, et un point près de la couleur de chaque pièce non retournée.
suspects-cross-off = Si une couleur a autant de points que de traits, barre ses traits. Puis recompte. Les traits qui restent sont les suspectes.
suspects-proven = Si un trait relie deux couleurs sans point, c’est la pièce manquante.
rule-count = Prends chaque couleur qui a encore des traits et des points. Son compte, c’est ses traits moins ses points.
rule-line-1 = Retourne la couleur qui a le plus grand compte.
rule-line-2 = Entre des couleurs à égalité, choisis-en une qui a un trait vers une couleur sans point.
rule-line-3 = S’il y a encore égalité, choisis celle qui a le moins de points. Ensuite, peu importe.
tenpenny-draw = Dessiner les suspectes (indice)
tenpenny-draw-given = Dessiner les suspectes
tenpenny-hint-reason = Que sais-tu déjà ?
tenpenny-hint-proven = Tu peux déjà savoir !
tenpenny-hint-look-for = Cherche un trait entre deux couleurs sans point.
tenpenny-hint-look-plainly = Cherche deux couleurs qu’aucune pièce non retournée ne montre, et dont la pièce n’est pas apparue.
tenpenny-hint-quickest = Tu ne peux pas encore savoir. En moyenne, c’est le plus court chemin vers la preuve.
tenpenny-nothing-ruled-out = Chacune des { $unseen } pièces non vues peut être celle qui manque.
tenpenny-counted =
    { $count ->
        [one] Une pièce non retournée est côté { $colors }, et une seule pièce non vue a un côté { $colors }.
       *[other] { $count } pièces non retournées sont côté { $colors }, et seules { $count } pièces non vues ont un côté { $colors }.
    }
tenpenny-ruled-out = La pièce manquante ne peut pas avoir de côté { $colors }.
tenpenny-proof = Aucune pièce non retournée n’est côté { $colors }, et la pièce { $pair } n’est pas apparue. Il manque donc la pièce { $pair }.
tenpenny-why-on-table = La pièce { $pair } est donc forcément sur la table.
tenpenny-why-only-one = Une seule pièce est cachée : la pièce { $pair } est donc forcément sur la table.
tenpenny-why-seen = La pièce { $pair } est sur la table : c’est la pièce { $number }.
tenpenny-why-suspect = La pièce { $pair } peut manquer, mais une autre aussi.
tenpenny-turn = Retourne une pièce côté { $colors }
tenpenny-because-only = Aucune autre couleur ne vaut la peine d’être retournée.
tenpenny-because-count = Aucune couleur n’a un plus grand compte (traits moins points).
tenpenny-because-tie = { CAPITAL($tied) } sont à égalité en tout : choisis librement.
tenpenny-because-unshown = { CAPITAL($tied) } ont le même compte : choisis une couleur qui a un trait vers une couleur sans point.
tenpenny-because-line = Un trait va de « { $color } » à « { $bare } », qui n’a pas de point.
tenpenny-because-fewest = { CAPITAL($tied) } sont à égalité : choisis la couleur qui a le moins de points.
tenpenny-because-exception = La règle habituelle permettrait le côté { $colors }, mais ici c’est plus lent en moyenne.
tenpenny-turns-to-go = Encore { $turns }, en moyenne.
tenpenny-outcome-known = { CAPITAL($color) } : { $chance }, et tu sais
tenpenny-outcome = { CAPITAL($color) } : { $chance }, puis encore { $more }

## Row's lessons

learn-title = Apprends les astuces
learn-step = Étape { $step } sur { $steps }
learn-back = Retour
learn-next = Suite
learn-finish = Terminer
learn-again = Recommencer
learn-ticked = Cette leçon est terminée.
learn-lesson-again = Effacer et recommencer
learn-owed = Pour terminer, réponds à la question de l’étape { $step }.
learn-owed-row = Pour terminer, bats Hibou à l’étape { $step }. Essaie autant de fois que tu veux.
learn-owed-tenpenny = Pour terminer, prouve quelle pièce manque à l’étape { $step }. Essaie autant de fois que tu veux.
learn-missed-row = Pas cette fois. Mais tu peux battre Hibou avec ces pièces !
learn-missed-tenpenny = Pas encore prouvé. Ne désigne une pièce que sans aucun doute.
learn-try-again = Réessayer
learn-go-to-step = Aller à l’étape { $step }
learn-right = Oui, c’est ça !
learn-wrong = Pas tout à fait. Voici pourquoi.
learn-yes-or-no-yes = Oui
learn-yes-or-no-no = Non
lesson-which-first = Tu commences. Quelle pièce prends-tu ?
lesson-greedy-title = Le piège du glouton
lesson-greedy-ask = Cochon prend toujours le plus grand bout. Cela paraît malin. Mais l’est-ce vraiment ?
lesson-greedy-moral = Chaque pièce que tu prends en libère une autre. Avant de la prendre, regarde ce qu’il y a derrière.
lesson-greedy-play = Joue maintenant contre Hibou. Peux-tu avoir la pièce de { $big } ?
lesson-parity-title = L’astuce de la parité
lesson-parity-ask = Partage la rangée en deux équipes : les places impaires (carrés) et les places paires (ronds). Fais le total de chaque équipe.
lesson-parity-question = Quelle équipe vaut le plus ?
lesson-parity-teams-odd = Places impaires
lesson-parity-teams-even = Places paires
lesson-parity-teams-neither = Elles sont égales
lesson-parity-sums = Les places impaires font { $odd } et les places paires { $even }. Voici l’astuce : si tu commences, tu peux prendre toute l’équipe de ton choix.
lesson-parity-ask-why = Tu veux les places paires, donc tu prends la pièce de droite. Regarde maintenant les deux bouts.
lesson-parity-why-question = Ton adversaire peut-il prendre une place paire ?
lesson-parity-why = Les deux bouts sont impairs. Quel que soit son choix, il te libère une place paire, puis les deux bouts redeviennent impairs. Avec un nombre pair de pièces, le premier joueur peut donc toujours éviter de perdre.
lesson-parity-play = Essaie contre Hibou. Prends une place paire à chaque fois : même Hibou ne peut pas t’en empêcher.
lesson-beating-parity-title = Mieux que la parité
lesson-beating-parity-ask = L’astuce de la parité est sûre, et ici elle dit de prendre les places paires. Mais le plus sûr n’est pas toujours le meilleur.
lesson-beating-parity-question = Les places paires gagnent de { $by }. Peux-tu gagner de plus, à coup sûr ?
lesson-beating-parity-moral = Tu peux gagner de { $by }. À chacun de tes tours, refais le total des équipes. Si l’autre est devenue plus riche, change de camp !
lesson-beating-parity-play = Prends la pièce de { $big } à droite. Après le coup de Hibou, refais le total des équipes, et choisis la plus riche.
lesson-beating-parity-equal = Ici les équipes sont égales : l’astuce de la parité ne fait que match nul. Pour gagner, prends la pièce de { $big } à droite, et refais le total des équipes à chaque tour.
lesson-odd-rows-title = Rangées impaires
lesson-odd-rows-ask = Avec un nombre impair de pièces, le premier joueur a une pièce de plus. On dirait un avantage.
lesson-who-wins = Si personne ne se trompe, qui gagne ?
lesson-who-wins-win = Le premier joueur
lesson-who-wins-loss = Le second joueur
lesson-who-wins-draw = C’est match nul
lesson-odd-rows-moral = Le premier joueur obtient { $first } et le second { $second }. Après un coup, la rangée est paire : l’astuce de la parité passe au second joueur. Dans une rangée impaire, tout est possible.
lesson-odd-rows-play = Voici d’autres pièces, et cette fois Hibou commence. Utilise l’astuce de la parité sur les quatre pièces qui restent.
lesson-loops-title = Boucles
lesson-loops-ask = Une boucle n’a pas de bout : au premier coup, on prend la pièce qu’on veut. Ses deux voisines deviennent alors les bouts.
lesson-loops-moral = Une pièce de { $big } est tentante, mais elle offre l’autre pièce de { $big }, et celle de { $ten } en plus. L’endroit où tu coupes la boucle peut compter plus que la pièce gagnée.
lesson-loops-play = Coupe la boucle, et joue contre Hibou.
fusion-pad = Les pièces à fusionner
fusion-piece = Bloc { $place } : { $amount }
fusion-piece-peak = Bloc { $place } : { $amount }, un pic
fusion-undo = Annuler la dernière fusion
fusion-tap = Touche un pic : il a deux voisines, et aucune ne vaut plus.
fusion-work-out = Gauche, moins le pic, plus droite. Combien cela fait-il ?
fusion-start = Pas tout à fait. Pars de { $at }.
fusion-count-down = Descends de { $by }.
fusion-count-up = Monte de { $by }.
fusion-miss-end = Un bout n’est jamais un pic. Cherche entre les bouts.
fusion-miss-low = Ce n’est pas un pic : une de ses voisines vaut plus.
fusion-done = Il n’y a plus de pic.
fusion-take =
    { $where ->
        [left] Plus de pic, et le bout gauche vaut le plus. Dans la partie, prends la pièce de gauche.
        [right] Plus de pic, et le bout droit vaut le plus. Dans la partie, prends la pièce de droite.
       *[place] Plus de pic. La pièce { $place } est au bout qui vaut le plus : prends-la dans la partie.
    }
fusion-take-either = Plus de pic, et les deux bouts se valent. Dans la partie, prends celui que tu veux.
lesson-fusion-title = La fusion, secret de Hibou
lesson-fusion-ask-three = La pièce du milieu est un pic : elle a deux voisines, et aucune ne vaut plus. Si tu prends une voisine, Hibou prend le pic.
lesson-fusion-three-question = Tu commences. Comment finis-tu ?
lesson-fusion-ahead = { $by } d’avance
lesson-fusion-behind = { $by } de retard
lesson-fusion-three = Tu as les deux voisines, soit { $mine }, et Hibou a { $theirs }. Les trois pièces sont donc comme un seul bloc qui vaut { $piece }. Un bloc négatif, c’est comme une dette à payer.
lesson-fusion-ask-move = Fusionner un pic, c’est en faire un seul bloc avec ses deux voisines. Quand il n’y a plus de pic, le bout qui vaut le plus t’indique le meilleur coup.
lesson-fusion-move-question = Quel bout faut-il prendre ?
lesson-fusion-left = Gauche
lesson-fusion-right = Droite
lesson-fusion-move =
    { $take ->
        [left] Le bout gauche vaut maintenant { $left } et le bout droit { $right }. Le gauche vaut le plus : prends donc la vraie pièce de gauche. La fusion a vu le piège du glouton !
       *[right] Le bout gauche vaut maintenant { $left } et le bout droit { $right }. Le droit vaut le plus : prends donc la vraie pièce de droite. La fusion a vu le piège du glouton !
    }
lesson-fusion-ask-margin = La fusion dit aussi comment finit la partie. Cette fois, trouve le pic toi-même.
lesson-fusion-share-out = Distribue les blocs, en partant de celui qui vaut le plus : un pour toi, un pour Hibou, et ainsi de suite.
lesson-fusion-margin-question = De combien vas-tu gagner ?
lesson-fusion-margin = Ce sont des blocs, pas les vrais tas : seul l’écart est le même. Joue les vraies pièces sans te tromper : tu auras { $mine } et Hibou { $theirs }. Tu gagnes bien de { $by }.
lesson-fusion-play = À toi de battre Hibou. Avant chaque coup, fusionne la copie de la rangée sur le tapis violet. Un bloc peut fusionner à nouveau, comme une pièce.
lesson-fusion-no-pad = À toi de battre Hibou. Avant chaque coup, fusionne sur papier les pièces qui restent.
lesson-fusion-alone = Fais-le maintenant sur papier, ou de tête. Cela marche pour toutes les rangées, même avec de vraies pièces.
lesson-fusion-method-1 = Écris les pièces qui restent.
lesson-fusion-method-2 = Fusionne chaque pic : sa voisine de gauche, moins le pic, plus celle de droite. Continue tant qu’il y a des pics.
lesson-fusion-method-3 = Prends la vraie pièce du bout qui vaut le plus (au choix, s’ils sont égaux). Au tour suivant, recommence.
lesson-minus-pieces-title = Des blocs sous zéro
lesson-minus-pieces-ends = Les deux bouts peuvent être sous zéro. Pense à deux dettes : tu préfères payer 2 que 7, donc −2 vaut plus que −7.
lesson-minus-pieces-again = Un bloc négatif peut être voisin d’un pic. Fusionne-le comme une pièce, et continue de compter sous zéro : −2 − 5 + 1 font −6.
lesson-minus-pieces-equal = Une pièce reste un pic si sa voisine vaut autant. S’il y a deux pics, fusionne celui que tu veux : cela revient au même.
lesson-minus-pieces-play = Tu sais maintenant fusionner toutes les rangées. Bats Hibou avec huit pièces, en te servant du tapis violet avant chaque coup.
lesson-odd-loops-title = Hibou peut-il perdre une boucle ?
lesson-odd-loops-ask-even = Le premier joueur peut toujours éviter de perdre une rangée paire, mais il peut perdre une rangée impaire. Et les boucles ? Celle-ci est paire.
lesson-odd-loops-even-question = Le premier joueur peut-il toujours éviter de perdre une boucle paire ?
lesson-odd-loops-even = L’astuce de la parité marche encore. Les places impaires font { $odd } et les places paires { $even }. Prends une pièce de l’équipe la plus riche : les deux bouts sont alors de l’autre équipe.
lesson-odd-loops-ask-odd = En rangée, ces cinq pièces font perdre le premier joueur. En boucle, tu peux choisir où couper.
lesson-odd-loops-cut = Pour tester une coupe, fusionne la rangée qu’elle laisse. Voici la rangée quand tu as pris la pièce de { $coin }.
lesson-odd-loops-cut-worth = Ton adversaire gagne cette rangée de { $rest }. Tu as déjà { $coin }, donc tu gagnes de { $by }.
lesson-odd-loops-ask-lost = Le premier joueur est-il donc à l’abri dans toutes les boucles ? En voici une de 15 pièces, dont certaines ne valent rien.
lesson-odd-loops-lost = Toutes les coupes perdent ! Le premier joueur n’obtient que { $first }, et le second { $second }. Commencer est donc sans risque avec un nombre pair de pièces, mais pas toujours avec un nombre impair.
lesson-odd-loops-least = Ce n’est jamais pire que cela. Dans toute boucle sans pièce négative, le premier joueur peut obtenir 4/9 de l’argent.
lesson-odd-loops-credit = Peter Winkler avait conjecturé ces 4/9. Cibulka, Kynčl, Mészáros, Stolař et Valtr l’ont démontré en 2008 (arXiv 0812.4322).
lesson-odd-loops-play = Hibou commence, et même lui peut être limité à 4 sur 9. Sers-toi du tapis violet pour trouver tes coups. Cette fois, il calcule pour toi.
lesson-odd-loops-alone = Pour finir, tu commences dans une boucle impaire que tu peux gagner. Teste une coupe avant de la faire : fusionne la rangée qu’elle laisserait à Hibou.

## Tenpenny's lessons

lesson-can-be-missing = La pièce manquante peut-elle avoir un côté { $color } ?
lesson-color = { CAPITAL($color) }
lesson-how-many-suspects = Combien reste-t-il de suspectes ?
lesson-suspects-left = Barre les traits qui touchent { $colors }. Il reste { $suspects } suspectes.
lesson-whole-set = Toutes les pièces. Celles que tu as vues sont cochées.
lesson-stop-title = Quand s’arrêter
lesson-stop-begin = Chaque pièce a deux couleurs, une par face. Trois couleurs donnent trois pièces, et l’une est cachée. Ton but est de prouver laquelle. Touche une pièce pour la retourner.
lesson-stop-left-over = Tu as vu deux des trois pièces. Il manque donc la pièce rouge–bleu : tu l’as prouvé !
lesson-stop-sooner = Moins tu joues de tours, mieux c’est. Voici une autre partie, après un seul tour. La pièce 2 n’est pas encore retournée.
lesson-stop-question = Peux-tu déjà dire à coup sûr quelle pièce manque ?
lesson-stop-sooner-moral = La pièce 2 est côté bleu, donc ce n’est pas la pièce rouge–vert. La pièce 1 non plus. Il manque donc la pièce rouge–vert, et tu peux déjà t’arrêter !
lesson-stop-rule = Quatre couleurs donnent six pièces, et l’astuce reste la même. Trouve deux couleurs qu’aucune pièce non retournée ne montre. Si leur pièce n’est pas apparue, c’est elle qui manque.
lesson-stop-check = Après chaque tour, regarde les pièces non retournées. Il te faut deux couleurs qu’aucune d’elles ne montre.
lesson-stop-one-color = Les pièces non retournées montrent du rouge, du vert et de l’orange. Il ne reste que le bleu, et il te faut deux couleurs. Retourne donc une autre pièce.
lesson-stop-check-again = Quand tu trouves deux couleurs ainsi, vérifie encore une chose : leur pièce ne doit pas être déjà apparue.
lesson-stop-seen = Aucune pièce non retournée n’est côté bleu ou orange, mais la pièce bleu–orange est là : c’est la pièce 1. Retourne donc une autre pièce.
lesson-stop-play = À toi. Retourne des pièces jusqu’à avoir deux couleurs qu’aucune pièce non retournée ne montre, et dont la pièce n’est pas apparue. Puis désigne-la. Un coup de chance ne compte pas !
lesson-example-title = La partie de l’inventeur
lesson-example-begin = Cinq couleurs donnent dix pièces, et neuf sont sur la table. L’inventeur du jeu a trouvé celle qui manque en cinq tours. Fais comme lui.
lesson-example-turn = Retourne la pièce { $number }.
lesson-example-go-on = Passe maintenant à l’étape suivante.
lesson-example-pause = Arrête-toi et compte les faces rouges que tu vois. Chaque couleur est sur quatre pièces exactement.
lesson-example-reds = Trois rouges sont visibles, et tu as trouvé la quatrième. Les quatre sont sur la table : inutile de retourner les pièces 1 à 3.
lesson-example-resume = L’inventeur ne touche pas aux pièces rouges, et joue trois tours de plus.
lesson-example-end = Après cinq tours, l’inventeur s’arrête. Cherche deux couleurs qu’aucune pièce non retournée ne montre, et dont la pièce n’est pas apparue.
lesson-example-play = À toi de le prouver, avec des pièces secouées et lancées. Compte chaque couleur au fur et à mesure, et guette le moment de t’arrêter.
lesson-counting-title = Compter pour éliminer
lesson-counting-ask = Voici une petite partie : quatre couleurs et six pièces, dont une cachée. Chaque couleur est sur trois pièces.
lesson-counting-moral = Les trois faces rouges sont visibles, donc toutes les pièces rouges sont là. Tu le sais sans avoir rien retourné.
lesson-counting-picture = Un dessin aide à compter. Chaque trait est une pièce non vue. Chaque point est une pièce non retournée, près de la couleur qu’elle montre. Regarde ce qu’un tour efface.
lesson-counting-used-up = Chaque point est en fait l’un des traits qui touchent sa couleur. Donc si une couleur a autant de points que de traits, aucun de ces traits ne peut être la pièce manquante.
lesson-counting-which = Quelle couleur a autant de points que de traits ?
lesson-counting-suspects = Barre ses traits. Ceux qui restent sont les pièces suspectes.
lesson-counting-again = Après avoir barré les traits d’une couleur, recompte. Une autre couleur a peut-être maintenant autant de points que de traits.
lesson-counting-pairs = Le dessin dit aussi quand s’arrêter. Une couleur sans point est une couleur qu’aucune pièce non retournée ne montre. Cherche un trait entre deux de ces couleurs.
lesson-counting-play = Retourne des pièces jusqu’à n’avoir qu’une suspecte, puis désigne-la. Inutile de retourner une couleur barrée.
lesson-rule-title = Quelle pièce retourner
lesson-rule-begin = Quand les pièces sont lancées, une petite règle te dit laquelle retourner. D’abord, trouve les suspectes.
lesson-rule-what-count = Quel est le compte de la couleur « { $color } » ?
lesson-rule-count-is = Ses traits moins ses points : { $sum }.
lesson-rule-first = La règle a trois parties. Partie 1. { $line }
lesson-rule-second = Partie 2. { $line }
lesson-rule-third = Partie 3. { $line }
lesson-rule-which = Quelle couleur faut-il retourner ?
lesson-rule-decides = C’est la partie { $part } de la règle qui décide.
lesson-rule-another = Voici un autre exemple.
lesson-rule-on-paper = Avec de vraies pièces, tu fais le dessin toi-même. Essaie sur papier : trouve les suspectes, puis applique la règle.
lesson-rule-find = Trouve les suspectes
lesson-rule-choose = Choisis une couleur
lesson-rule-play = Joue maintenant toute une partie avec la règle. Avec cinq couleurs et des pièces lancées, personne ne peut faire mieux en moyenne !
lesson-rule-slip = Si tu te trompes, un indice t’explique pourquoi.
lesson-strategy-title = La meilleure stratégie
lesson-strategy-question = Quelle couleur faut-il retourner d’abord ?
lesson-strategy-options-common = La plus visible
lesson-strategy-options-rare = Une des moins visibles
lesson-giveaways-title = Les faces qui disent tout
lesson-giveaways-tops = Les « faces visibles » sont les couleurs qu’on voit avant de retourner une pièce.
lesson-giveaways-find = Compte les faces visibles de chaque couleur, en partant du plus grand nombre : c’est leur « motif », ici { $pattern }. Cherche deux couleurs qu’on ne voit pas.
lesson-constructor-title = La disposition la plus dure
lesson-constructor-question = Quel motif est le plus dur ?
lesson-constructor-play = Peux-tu quand même prouver quelle pièce manque ?

## The card

card-title = La fiche de { $pattern }
card-among-shown = Choisis parmi les couleurs que montre une pièce non retournée.
card-among-suspects = Choisis parmi les couleurs que montre une pièce non retournée et qui sont sur une suspecte.
card-first-line = Retourne { $measure }.
card-next-line = À égalité, prends { $measure }.
card-measure-seen = la couleur que tu as le moins vue, en comptant tous les dessus et chaque dessous trouvé
card-measure-beneath = la couleur que tu as le moins souvent trouvée dessous
card-measure-fewest = la couleur que montrent le moins de pièces non retournées
card-measure-most = la couleur que montrent le plus de pièces non retournées
card-measure-start = la couleur que montraient le plus de pièces au départ
card-measure-partners = la couleur dont les partenaires sont visibles, au total, sur le plus de pièces non retournées
card-measure-stranded = si possible une couleur qui partage une pièce non vue avec une couleur qu’aucune pièce non retournée ne montre
card-free-tie = Ensuite, choisis librement.
card-tip = Note chaque pièce retournée : le dessus, puis le dessous.
card-suspects = Une suspecte est une pièce qui peut encore manquer.
card-partners = Les partenaires d’une couleur sont à l’autre bout des traits qui lui restent.
card-stop = Avant chaque coup, vois si tu peux t’arrêter. Quelles couleurs n’ont plus de pièce non retournée ? Si deux d’entre elles forment une pièce que tu n’as pas vue, c’est elle qui manque.
card-exceptions = Les exceptions l’emportent sur ces lignes.
card-exceptions-help = Si tu as retourné exactement les pièces d’une case, dans n’importe quel ordre, retourne la couleur après la flèche.
card-only-after = Aucune ne s’applique tant que tu n’as pas retourné la pièce { $pair }.
card-rename = { CAPITAL($colors) } peuvent échanger leurs noms à volonté : échange par exemple { $one } et { $other } dans toute une case, et elle reste valable.
card-key = Montrait { $top }, cachait { $under }
card-turned =
    { $count ->
        [0] Le premier tour
        [one] Après { $count } tour
       *[other] Après { $count } tours
    }
card-expected = À la façon de Bob, chaque pièce compatible avec ces faces a la même probabilité de manquer. Le jeu parfait demande alors { $turns } en moyenne.
card-clear-tops = Effacer

card-show = Voir la fiche
card-because-first = La fiche dit de retourner { $measure }.
card-because-next = { CAPITAL($tied) } sont à égalité : prends { $measure }.
card-because-exception = Ces pièces retournées sont une des exceptions de la fiche.
card-because-strayed = Un tour précédent s’est écarté de la fiche. Elle permettrait le côté { $colors }, mais ici c’est plus lent en moyenne.
card-count-seen = Fois vue
card-count-beneath = Fois trouvée dessous
card-count-unturned = Pièces non retournées
card-count-start = Faces au départ
card-count-partners = Partenaires non retournées
card-count-stranded = Partage une telle pièce

## The inventor's questions

answers-title = Les trois questions de l’inventeur
answers-intro = Bob a inventé Tenpenny au début des années 1980, et a laissé trois questions à son sujet. Chacune a une réponse exacte, utilisable à une table de jeu.
answers-part-1 = 1. Quelle stratégie demande le moins de tours ?
answers-part-tops = Et avec d’autres faces visibles ?
answers-part-2 = 2. Les faces visibles peuvent-elles suffire à trahir la pièce ?
answers-part-3 = 3. Quelle façon de disposer les pièces est la plus dure ?
answers-part-more = Et avec plus de couleurs ?
answers-why = La raison
answers-exactly = Les valeurs exactes :
answers-print-card = Imprimer cette fiche
answers-play-even = Jouer à la façon de Bob
answers-play-minimax = Jouer contre la façon la plus dure

answers-best = Avec les faces de Bob, retourne une pièce côté { $colors }, puis suis la fiche ci-dessous : si les pièces sont disposées à sa façon, il faut { $turns } en moyenne, et aucune stratégie ne fait mieux.
answers-bobs-way = La « façon de Bob » est son hypothèse : chaque pièce compatible avec les faces visibles a la même probabilité de manquer. Nous tenons aussi pour également probable chaque disposition possible des autres pièces.
answers-lost-picture = L’image des faces qui accompagnait sa première question est perdue. Nous prenons celles-ci, car elles ouvrent la partie qu’il joue juste avant.
answers-best-try = Voici les pièces de la partie de Bob. Retourne une pièce étoilée, et vois où mène la fiche.
answers-turn-back = Les remettre à l’endroit
answers-best-why = Pour prouver qu’une pièce manque, il faut retourner toutes celles qui montrent l’une de ses couleurs. Chaque dessous trouvé élimine une pièce de plus de cette couleur : la couleur la moins trouvée est donc un bon pari pour la pièce manquante. Et une couleur que peu de pièces montrent est vite épuisée.
answers-best-exceptions = Ces deux lignes seules demandent { $alone }. Un ordinateur a essayé chaque tour dans chaque position, et les exceptions corrigent chaque endroit où les lignes se tromperaient. Avec elles, la fiche demande { $turns }, quelle que soit ta façon de trancher les égalités.
answers-chances = Combien de tours faudra-t-il ?
answers-chances-caption = La probabilité exacte de chaque nombre de tours avec cette fiche, à la façon de Bob, les égalités étant tirées au sort.
answers-chances-deal = Vérifier : jouer { $deals } parties
answers-chances-dealt = Les barres fines sont { $deals } nouvelles parties, jouées selon la fiche. Elles ont demandé { $turns } en moyenne.

answers-pattern = Un motif compte les faces visibles de chaque couleur, par ordre décroissant.
answers-other-tops = Chaque motif a sa fiche. Si tu préfères ne retenir qu’une chose, suis toujours les deux lignes de la fiche de Bob : à la façon de Bob, elles ne perdent que { $loss } en moyenne. Chaque motif y compte aussi souvent qu’un lancer le donne.
answers-patterns-caption = Moyenne des tours en jeu parfait, et couleurs pour commencer. Les motifs comptent le rouge, le vert, le bleu, l’orange et le jaune. Ceux qui ne demandent aucun tour sont omis. Celui de Bob est 3-2-2-1-1, avec le bleu et l’orange échangés.
answers-patterns-head = Motif
answers-patterns-first = , en commençant par { $colors }
answers-tossed = Un lancer n’est pas tout à fait la façon de Bob : il favorise les pièces manquantes qui laissent le plus de manières d’obtenir ces faces. Pour des pièces lancées, une règle de trois lignes est la meilleure pour tous les motifs. Elle est dans la leçon « { $lesson } » et sur la feuille des règles.
answers-own-tops = Dispose les faces de ton choix, et obtiens leur fiche
answers-pick-pattern = Pars d’un motif

answers-giveaways = Oui : quand deux couleurs ne sont visibles nulle part, c’est la pièce faite de ces deux-là qui manque.
answers-giveaways-try = Quelle pièce manque ? Retourne la pièce cachée pour vérifier.
answers-giveaways-hidden = Retourner la pièce cachée
answers-giveaways-proof = Si cette pièce était sur la table, elle montrerait l’une de ses deux couleurs.
answers-giveaways-only = Rien d’autre ne la trahit : si une pièce montre une couleur de la pièce manquante, on pourrait les échanger sans changer les faces visibles.
answers-giveaways-chance = Ce sont donc les seuls motifs de ce genre, quelles que soient les couleurs. Avec des pièces lancées, leur probabilité est de { $chance }.

answers-hardest = Montre { $pattern }, et laisse le hasard choisir les dessous : disposées de la façon la plus dure, les pièces coûtent { $turns } en moyenne, même à qui devine le mieux.
answers-die = Un dé suffit presque. Lance-le en secret, et prends la disposition qui porte ce nombre. Échange au hasard les noms des quatre couleurs visibles deux fois, et mélange l’ordre des pièces. Pour les noms, secoue d’abord les quatre pièces qui ont une face jaune, et tire-les à l’aveugle : leurs autres couleurs remplacent, dans l’ordre, le rouge, le vert, le bleu et l’orange.
answers-hardest-hide = Cache la pièce { $pair }
answers-die-worth = Contre le dé, qui connaît ta méthode a besoin de { $turns } en moyenne, seulement { $loss } de moins que contre la façon la plus dure. Sans dé, la meilleure disposition unique, mélangée de même, ne lui coûte que { $single }.
answers-hardest-try = Ces pièces sont disposées de la façon la plus dure. Retourne-les jusqu’à prouver laquelle manque.
answers-hardest-again = Les disposer à nouveau
answers-mix = Le mélange exact
answers-mix-help = La façon la plus dure tire l’une de ces dispositions selon sa probabilité, puis mélange les noms et l’ordre comme avant.
answers-hardest-why = Une disposition toujours identique s’apprend : tu dois donc varier. Qui devine peut varier aussi, et a un mélange de plans contre lequel aucune disposition, d’aucun motif, ne coûte plus de { $turns } en moyenne. Tu peux imposer ce nombre, et l’autre peut te refuser davantage : personne ne peut faire mieux.
answers-certificate = Les deux mélanges sont écrits dans un certificat. Un programme distinct le vérifie en fractions exactes : il joue le mélange de plans contre chaque disposition, et essaie chaque stratégie contre le tien. La commande « tuppence tenpenny minimax » l’écrit, et « tuppence tenpenny verify » le vérifie.

answers-more-help = On peut jouer avec autant de couleurs qu’on veut, avec une pièce par paire. La moyenne est celle du jeu parfait avec des pièces lancées. La dernière colonne est le plus petit nombre de tours qu’une stratégie ne dépasse jamais, quelle que soit la disposition. Ce n’est pas la meilleure stratégie en moyenne, qui peut être plus longue par malchance.
answers-more-average = Tours en moyenne
answers-more-worst = Suffit toujours

## Puzzles and the sandbox

puzzles-levels-1 = Facile
puzzles-levels-2 = Moyen
puzzles-levels-3 = Difficile
puzzles-kinds-suspects = Suspectes
puzzles-kinds-turn = Meilleur coup
puzzles-title = { $game } : énigme { $number } · { $level }
puzzles-today = L’énigme du jour
puzzles-question-row = Tu commences, et une seule pièce gagne. Laquelle ?
puzzles-question-tenpenny = Une seule pièce peut manquer. Choisis-la parmi toutes.
puzzles-question-suspects = Quelles pièces peuvent encore manquer ? Barre les autres.
puzzles-question-turn = Ces pièces ont été lancées. Quelle couleur vaut-il mieux retourner ? Touche une pièce.
puzzles-rule = Revoir la règle
puzzles-check = Vérifier
puzzles-suspects-are = Les suspectes sont { $pairs }.
puzzles-play-out = Jouer la partie
puzzles-all = Toutes les énigmes
puzzles-next = Énigme suivante
puzzles-solved = Réussi
puzzles-find = Énigmes sans fin
puzzles-kind = Type
puzzles-level = Niveau
puzzles-number = Numéro de l’énigme
puzzles-any-number = Au hasard
puzzles-open = Ouvrir
fault-puzzle-number = Écris le numéro de l’énigme, par exemple 517.
typed-puzzle = Numéro { $number }
puzzles-bad-address = Il n’y a pas d’énigme à cette adresse. Vérifie le type, le niveau et le numéro.
sandbox-title = Atelier
sandbox-open = Crée ta rangée
sandbox-add = Ajoute une pièce
sandbox-change = Remplace la pièce { $place } par :
sandbox-type = Ou écris des valeurs
sandbox-add-typed = Ajouter
sandbox-change-typed = Changer la pièce { $place }
sandbox-move-back = Reculer la pièce d’une place
sandbox-move-on = Avancer la pièce d’une place
sandbox-remove = Enlever la pièce
sandbox-clear = Vider
sandbox-share = Partager ces pièces
sandbox-how = Fais glisser une pièce pour la déplacer. Touche-la pour la changer ou l’enlever.
sandbox-keys = Au clavier, Entrée choisit une pièce, Maj avec ← ou → la déplace, et Suppr l’enlève.
sandbox-play-first = Jouer contre Hibou
sandbox-play-second = Hibou commence
sandbox-challenges = Défis
sandbox-challenge-second-wins = Crée une rangée que le second joueur gagne.
sandbox-challenge-greedy-loses = Crée une rangée où le premier joueur peut gagner, mais où Cochon perd s’il commence.
sandbox-challenge-equal-parity = Crée une rangée où les places paires et impaires valent autant, mais où le premier joueur gagne quand même.
sandbox-challenge-small-opening = Crée une boucle où prendre la plus grande pièce est une erreur.
sandbox-challenge-lost-loop = Très difficile : crée une boucle que le premier joueur perd.
sandbox-empty = La table est vide. Ajoute une pièce.
sandbox-result =
    { $result ->
        [win] En jeu parfait, le premier joueur gagne de { $by }.
        [loss] En jeu parfait, le second joueur gagne de { $by }.
       *[draw] En jeu parfait, c’est match nul.
    }
sandbox-solved = Tu as réussi !
sandbox-needs-row = Ce défi demande une rangée, pas une boucle.
sandbox-needs-loop = Ce défi demande une boucle, pas une rangée.
sandbox-negative-coin = Dans un défi, aucune pièce ne doit valoir moins de zéro.
sandbox-odd-count = Ce défi demande un nombre pair de pièces.
sandbox-sums-differ = Pas encore : les places impaires font { $odd }, et les paires { $even }.
sandbox-greedy-does-not-lose = Pas encore : Cochon prend toujours le plus grand bout, et ici il ne perd pas.
sandbox-largest-is-best = Pas encore : aucun coup ne bat la plus grande pièce.

## Printing

print-title = À imprimer
print-kind = Feuille
print-kinds-labels = Étiquettes
print-kinds-rules = Règles
print-kinds-cards = Fiches de Tenpenny
print-kinds-grids = Grilles
print-kinds-puzzles = Énigmes
print-kinds-plan = Fiches d’élève
print-first = Numéro de la première énigme
print-others = D’autres énigmes
print-pages = Pages
print-pages-both = Les deux
print-pages-sheet = Questions
print-pages-key = Corrigé
print-print = Imprimer
print-paper = Chaque feuille tient en A4 comme en Letter. Imprimez à 100 %, ou en « taille réelle ». Mettez une feuille en favori pour la retrouver.
print-again = Pour la réimprimer : { $way }
print-name = Nom
print-key-title = Corrigé : { $title }
print-labels-size = Pour cette pièce
print-labels-title = Fabrique ton Tenpenny
print-labels-find = Trouve { $coins } pièces de { $coin }, et découpe les étiquettes.
print-labels-stick = Chaque case est une pièce. Colle une étiquette sur chaque face.
print-labels-check = Vérifie qu’elles sont toutes différentes. Caches-en une, et lance les autres !
print-labels-pair = { CAPITAL($pair) }
print-labels-ruler = Imprimée à 100 %, cette barre mesure 100 mm, et chaque étiquette { $diameter } mm de diamètre.
print-rules-title = Comment jouer, comment gagner
print-rules-tenpenny = Tenpenny : quelle pièce lancée retourner
print-rules-even = Pour la question de l’inventeur, imprime « { $sheet } ».
print-rules-toss = Cette règle vaut pour des pièces lancées. De trois à cinq couleurs, c’est le jeu parfait dès le premier tour. Moyenne à cinq couleurs : { $turns }.
print-rules-picture = Le dessin
print-rules-row = Rangée : gagner par la fusion
print-rules-peak = Un pic a deux voisines, et aucune ne vaut plus.
print-cards-title = Tenpenny : le jeu parfait sur une fiche
print-cards-help = L’ordre des faces est libre. Si les tiennes forment ce motif en d’autres couleurs, associe chacune à une couleur d’ici visible autant de fois.
print-cards-which = Faces visibles
print-cards-bobs = Celles de Bob
print-cards-own = D’autres
print-cards-all = Tous les motifs

print-grids-title = Grilles de Tenpenny
print-grids-help = Barre chaque pièce que tu trouves ou élimines. La dernière est celle qui manque.
print-grids-game = Partie { $number }
print-grids-turns = Tours
print-grids-missing = Il manque
print-puzzles-title = Énigmes de { $game } · { $level }
print-puzzles-number = Énigme { $number }
print-plan-title = { $plan } · { $tier }
print-help-row = Deux joueurs prennent tour à tour une pièce à l’un des bouts. Le tas le plus riche gagne. Tu commences, et ton adversaire ne se trompe jamais.
print-help-loop = Tu commences, avec la pièce de ton choix dans la boucle. Puis chacun prend à son tour une pièce à l’un des bouts. Le tas le plus riche gagne, et ton adversaire ne se trompe jamais.
print-help-puzzles = Dans chaque énigme, entoure la seule première pièce qui gagne, et explique pourquoi.
print-help-teams = Les places impaires (carrés) forment une équipe, et les places paires (ronds) l’autre.
print-help-fusion = { print-rules-peak } Fusionne les trois en un bloc : additionne les voisines, et enlève le pic. Quand il n’y a plus de pic, joue le bout qui vaut le plus. Distribue les blocs, le plus cher d’abord, pour voir qui gagne.
print-help-turned = Une pièce à deux couleurs a été retournée ; des autres, on ne voit que le dessus.
print-help-tenpenny = Dans l’escalier de toutes les pièces, entoure la seule qui peut manquer. Explique comment tu le sais.
print-help-suspects = Dans l’escalier de toutes les pièces, barre celles qui sont forcément sur la table, et entoure toutes celles qui peuvent encore manquer. Explique comment tu as compté.
print-help-turn = Les pièces ont été lancées. Entoure la meilleure couleur à retourner. Un trait est une pièce non vue, et un point une pièce non retournée.
print-help-stop = L’escalier montre toutes les pièces, et l’une d’elles est cachée.
task-number = Exercice { $number }
task-your-own = À toi d’inventer
task-piles = Fais le total de chaque tas. Lequel vaut le plus ?
task-first = Entoure la pièce à prendre en premier. Joue la partie, et fais le total des deux tas.
task-explain = Quel bout faut-il prendre ? Explique ce qui ne va pas si tu prends l’autre.
task-winner = Qui gagne cette rangée, et de combien ? Explique comment tu le sais.
task-teams = Fais le total de chaque équipe. Quel bout prends-tu pour avoir la plus riche ?
task-proof = Quelle équipe est la plus riche ? Explique pourquoi ton adversaire ne peut pas t’empêcher de la prendre en entier.
task-beat = Avec l’équipe la plus riche, tu gagnes de { $by }. Trouve un moyen sûr de gagner de plus, et explique-le.
task-peak = Qui gagne, et de combien ? Explique pourquoi toute rangée a, b, c où b est le plus grand te donne une avance de a − b + c.
task-fuse = Fusionne les pics. Quel bout faut-il prendre, et comment finira la partie ?
task-cut = Dans une boucle, tu prends d’abord la pièce que tu veux, et il reste une rangée. Trouve la meilleure. Explique pourquoi la plus grande est moins bonne.
task-design-trap = Invente une rangée de { $count } pièces où le plus grand bout perd et le plus petit gagne. Teste-la sur un ami.
task-design-second = Invente une rangée de { $count } pièces que le second joueur gagne. Montre pourquoi.
task-design-evens = Invente une rangée de { $count } pièces où les places paires valent le plus. Sers-t’en pour battre un ami.
task-design-equal = Invente une rangée de { $count } pièces où les places paires et impaires valent autant, mais où tu gagnes quand même.
task-design-loop = Invente une boucle de { $count } pièces où commencer par la plus grande est une erreur.
task-stop = Peux-tu t’arrêter ? Si oui, quelle pièce manque ? Explique comment tu le sais.
task-suspects = Quelles pièces peuvent encore manquer ? Explique pourquoi les autres sont forcément sur la table.
task-design-stop = Invente une table de { $count } pièces où tu peux t’arrêter avec deux pièces non retournées. Essaie-la sur un ami.
task-design-tops = Invente une table de { $count } pièces dont les dessus trahissent la pièce manquante, sans rien retourner.
key-piles =
    { $richer ->
        [odd] Le tas de gauche vaut le plus : { $odd } contre { $even }.
        [even] Le tas de droite vaut le plus : { $even } contre { $odd }.
       *[neither] Chaque tas vaut { $odd }.
    }
key-teams =
    { $richer ->
        [odd] Les places impaires font { $odd }, et les paires { $even }. Commence à gauche, et reste sur les places impaires.
        [even] Les places impaires font { $odd }, et les paires { $even }. Commence à droite, et reste sur les places paires.
       *[neither] Les places impaires font { $odd }, et les paires aussi.
    }
key-proof = Après ton coup, les deux bouts sont de l’autre équipe. Chacun libère une de tes pièces, et ainsi de suite jusqu’à la fin.
key-beat = Refais le total des équipes à chaque tour, et change si l’autre est devenue plus riche.
key-peak = Quel que soit le bout que tu prends, ton adversaire prend le milieu, et tu as l’autre bout.
key-line = Le jeu parfait suit cet ordre : { $coins }.
key-fused = Rangée fusionnée, de gauche à droite : { $pieces }.
key-shared = Distribution :
key-other-end =
    { $where ->
        [left] En commençant par { $amount } à gauche,
       *[right] En commençant par { $amount } à droite,
    } { $result ->
        [win] tu ne gagnerais que de { $by }.
        [loss] tu perdrais de { $by }.
       *[draw] tu ferais match nul.
    }
key-other-place =
    { $result ->
        [win] Avec { $amount } à la place { $place }, tu ne gagnerais que de { $by }.
        [loss] Avec { $amount } à la place { $place }, tu perdrais de { $by }.
       *[draw] Avec { $amount } à la place { $place }, tu ferais match nul.
    }
key-design = Il y a beaucoup de réponses ; en voici une.
key-design-check = Pour en vérifier une autre : { sections-learn } › { $sandbox }.
key-not-yet = Pas encore.
key-design-tenpenny = Pour en vérifier une autre, posez-la avec de vraies pièces. Aucune pièce non retournée ne doit montrer une couleur de la pièce cachée.

## Lesson plans

plan-intro = Chaque plan couvre une séance, avec des questions à poser, des fiches à trois niveaux et du travail à donner.
plan-which = Séance
plan-age = { $age } ans
plan-for = Vers { $age } ans · { $minutes } minutes
plan-minutes = { $from }–{ $to } min
plan-play = Jouer contre { $name }
plan-tier-support = Soutien
plan-tier-core = Base
plan-tier-extension = Avancé
plan-aims = Objectifs
plan-ready = Matériel
plan-ready-screen = Un écran visible de toute la classe, avec le lien de chaque étape ouvert dans un onglet. Imprimez ce plan pour vous, car il donne les réponses.
plan-ready-sheets = Une fiche par élève (soutien, base ou avancé), et le corrigé pour vous.
plan-ready-work = Si les élèves ont des appareils, le travail, distribué à l’avance.
plan-game = Deux joueurs prennent tour à tour une pièce à l’un des bouts d’une rangée. Quand il n’en reste plus, le tas le plus riche gagne.
plan-set-work = Donner le travail
plan-ask = Question
plan-listen = Attendu
plan-next = Un autre jour
plan-sheets = Fiches
plan-sheets-do = Distribuez les fiches, et lisez ensemble le premier exercice. Un élève bloqué peut jouer la rangée avec un camarade. Faites dire chaque explication à voix haute avant de l’écrire.
plan-sheets-ask = Si tu prends celle-là, que fera ton adversaire ?
plan-sheets-listen = La meilleure réponse de l’adversaire, et non celle que l’élève espère.
plan-work = En autonomie
plan-work-do = Les élèves commencent le travail, et le finissent plus tard au besoin. Leurs copies vous montrent, sous « Classe », qui a besoin d’aide. Sans appareils, les binômes échangent leurs inventions et les essaient.
plan-7-title = Regarde avant de prendre
plan-7-aims = Additionner des pièces en surcomptant. Anticiper un coup. Expliquer un choix avec « si » et « alors ».
plan-7-ready = Six pièces variées par binôme : vraies, en plastique ou en papier.
plan-7-start = La classe contre Rainette
plan-7-start-do = Donnez les règles, et ouvrez la partie. À chaque tour, la classe vote gauche ou droite, puis ajoute à voix haute la nouvelle pièce à son tas.
plan-7-start-ask = Comment ajouter vite la nouvelle pièce ?
plan-7-start-listen = Partir du plus grand nombre et surcompter, de dix en dix et de cinq en cinq si possible.
plan-7-pairs = Jeu en binômes
plan-7-pairs-do = Les binômes mélangent leurs pièces, les alignent et jouent. Chacun calcule son tas et vérifie celui de l’autre. Puis c’est l’autre qui commence.
plan-7-pairs-ask = Comment choisis-tu le bout à prendre ?
plan-7-pairs-listen = La plupart diront « je prends le plus grand ». Notez-le comme règle de la classe, sans le corriger pour l’instant.
plan-7-teach = Le piège se referme
plan-7-teach-do = Ouvrez la leçon, et faites voter la classe avant de répondre. Deux élèves jouent chaque choix avec des pièces. Puis battez Hibou ensemble.
plan-7-teach-ask = Comment faut-il changer notre règle ?
plan-7-teach-listen = Regarder d’abord la pièce de derrière : « Si je prends celle-ci, alors tu peux prendre celle-là. »
plan-7-end = On partage les pièges
plan-7-end-do = Dessinez au tableau les rangées de deux ou trois élèves, et faites voter sur chacune. Puis créez la rangée à l’écran, qui montre le meilleur bout.
plan-7-end-ask = Le plus grand bout est-il toujours le mauvais ?
plan-7-end-listen = Non. C’est souvent le bon. Cela dépend de ce qu’il libère.
plan-10-title = Comment ne jamais perdre
plan-10-aims = Additionner et comparer des sommes. Utiliser pair et impair pour trouver une stratégie. Expliquer pourquoi elle marche toujours, et trouver ses limites.
plan-10-ready = Six pièces variées par binôme, et une bande de papier aux places numérotées de 1 à 6.
plan-10-start = Peut-on battre Zèbre ?
plan-10-start-do = Donnez les règles, et ouvrez la partie. Zèbre commence, et la classe vote ses propres coups. Elle perdra. Notez les places que prend Zèbre, en comptant depuis la gauche.
plan-10-start-ask = Que remarquez-vous sur les places de Zèbre ?
plan-10-start-listen = Elles sont toutes paires. Zèbre l’avait prévu dès le début.
plan-10-pairs = Essayez de l’en empêcher
plan-10-pairs-do = Les binômes posent leurs pièces sur la bande. Le premier joueur essaie de prendre les places 1, 3 et 5, et l’autre de l’en empêcher. Puis ils échangent les rôles, et visent 2, 4 et 6.
plan-10-pairs-ask = Quelqu’un a-t-il arrêté le premier joueur ? Quel choix vous restait-il ?
plan-10-pairs-listen = C’est impossible. Les deux bouts étaient toujours pairs, ou toujours impairs.
plan-10-teach = De l’astuce à la preuve
plan-10-teach-do = Ouvrez la leçon, et laissez chaque binôme s’accorder avant de répondre. Notez le raisonnement avec les mots des élèves. Puis servez-vous-en pour battre Hibou.
plan-10-teach-ask = Cela marcherait-il avec 100 pièces ? Comment le savoir sans essayer ?
plan-10-teach-listen = Oui. Un bout est impair et l’autre pair, donc je choisis mon équipe. Tu ne peux prendre que l’autre équipe, ce qui libère de nouveau la mienne. Si elles sont égales, je fais au moins match nul.
plan-10-end = Là où ça coince
plan-10-end-do = Ouvrez la leçon, et faites voter : qui gagne avec cinq pièces ?
plan-10-end-ask = Quelle étape de notre preuve ne tient plus ?
plan-10-end-listen = Les deux bouts sont impairs, donc le premier joueur ne peut pas choisir son équipe. Après un coup, la rangée est paire, et l’astuce passe au second.
plan-14-title = Une méthode de jeu parfait
plan-14-aims = Remplacer une recherche par un algorithme. Calculer avec des nombres négatifs. Raisonner avec des lettres, et distinguer exemples et preuve.
plan-14-ready = Du brouillon pour chaque binôme.
plan-14-start = On défie Hibou
plan-14-start-do = Donnez les règles, et ouvrez la partie. Hibou ne se trompe jamais, mais cette rangée peut se gagner. La classe vote chaque coup.
plan-14-start-ask = De combien de façons peut-on jouer six pièces ? Et 50 ?
plan-14-start-listen = Chaque coup, sauf le dernier, offre deux choix : 2⁵ = 32, et 2⁴⁹. Tout essayer est sans espoir : il faut une méthode.
plan-14-pairs = Trois pièces seulement
plan-14-pairs-do = Les binômes écrivent des rangées de trois nombres, le plus grand au milieu, et les jouent. Ils notent le total du premier joueur moins celui du second.
plan-14-pairs-ask = Appelons la rangée a, b, c. Pouvez-vous prévoir le résultat ?
plan-14-pairs-listen = C’est a − b + c, quel que soit le bout pris d’abord. Les trois sont donc comme une seule pièce, qui peut être négative.
plan-14-teach = La fusion
plan-14-teach-do = Suivez la leçon, les élèves faisant d’abord chaque fusion sur papier. Arrêtez-vous après avoir battu Hibou sur la rangée du début de séance.
plan-14-teach-ask = Pourquoi les fusions s’arrêtent-elles forcément ? Avons-nous prouvé qu’elles donnent le meilleur coup ?
plan-14-teach-listen = Chaque fusion raccourcit la rangée de deux. Nous ne l’avons montré que pour trois pièces : que cela marche dans toute rangée est un théorème, que nous admettons.
plan-14-end = Un exemple ne prouve pas
plan-14-end-do = Ouvrez la leçon. Dans une boucle, le premier coup prend n’importe quelle pièce. Faites voter avant chaque réponse, et arrêtez-vous après la boucle de 15 pièces.
plan-14-end-ask = Le premier joueur a gagné nos petites boucles. Pourquoi n’était-ce pas une preuve ?
plan-14-end-listen = Des exemples ne couvrent pas toutes les boucles, et un contre-exemple suffit. Pour les boucles paires, nous avons un raisonnement : là, c’est certain.
plan-tenpenny-title = Tenpenny : quand peut-on être sûr ?
plan-tenpenny-aims = Énumérer toutes les paires avec méthode. Distinguer deviner et prouver. Raisonner à partir de l’impossible, et dire quand on en sait assez pour s’arrêter.
plan-tenpenny-ready = Par binôme : six pièces identiques, les étiquettes pour quatre couleurs déjà découpées, de la colle, un gobelet et une feuille de grilles. Pour la fiche la plus difficile, un jeu de dix pièces à cinq couleurs.
plan-tenpenny-game = Chaque pièce porte une paire de couleurs différente, une par face. On en cache une, et on lance les autres. On les retourne une à une, pour prouver laquelle manque en le moins de coups possible.
plan-tenpenny-start = Fabriquer les pièces
plan-tenpenny-start-do = Nommez les quatre couleurs, et posez la question ci-dessous avant de rien distribuer. Puis les binômes collent leurs étiquettes, et vérifient que les pièces sont toutes différentes.
plan-tenpenny-start-ask = Chaque pièce a deux couleurs différentes. Combien de pièces fait-on avec quatre couleurs ? Comment savoir qu’on les a toutes ?
plan-tenpenny-start-listen = Six : trois avec du rouge, deux autres avec du vert, et une autre avec du bleu. Rouge–vert et vert–rouge sont la même pièce. Chaque couleur est sur trois pièces.
plan-tenpenny-pairs = Deviner ou savoir ?
plan-tenpenny-pairs-do = Un élève cache une pièce sous le gobelet, et lance les autres. L’autre les retourne une à une, les barre sur une grille et les met de côté. Il ne désigne la pièce cachée que s’il peut dire pourquoi. Puis ils échangent les rôles.
plan-tenpenny-pairs-ask = Quelqu’un a-t-il su avant de retourner les cinq ? Était-ce sûr, ou de la chance ?
plan-tenpenny-pairs-listen = Une raison qui utilise un dessus, comme « La dernière est côté rouge, donc ce n’est pas la bleu–orange. » Tomber juste sans raison n’est que de la chance.
plan-tenpenny-teach = Quand s’arrêter
plan-tenpenny-teach-do = Ouvrez la leçon, et faites voter « stop » ou « encore » avant de répondre. Notez la règle : trouver deux couleurs qu’aucune pièce non retournée ne montre, et dont la pièce n’est pas apparue. Puis dessinez ces pièces au tableau.
plan-tenpenny-teach-ask = Nous n’avons pas regardé sous toutes les pièces. Pourquoi la manquante ne peut-elle pas en être ?
plan-tenpenny-teach-listen = D’un côté ou de l’autre, elle montrerait une de ses deux couleurs. Aucune pièce non retournée ne le fait, et nous ne l’avons pas retournée : elle n’est donc pas sur la table.
plan-tenpenny-sheets = Fiches
plan-tenpenny-sheets-do = Distribuez les fiches, et lisez ensemble le premier exercice. Les élèves barrent d’abord les pièces retournées dans l’escalier. Ils peuvent essayer leurs inventions avec leurs pièces.
plan-tenpenny-sheets-ask = Quelles couleurs aucune pièce non retournée ne montre-t-elle ? Leur pièce est-elle apparue ?
plan-tenpenny-sheets-listen = Les deux vérifications. L’erreur courante est de trouver deux telles couleurs, et de désigner une pièce déjà vue.
plan-tenpenny-end = Savoir sans regarder
plan-tenpenny-end-do = Dessinez ces dessus au tableau. Les binômes les reproduisent avec leurs pièces, et annoncent celle qui reste.
plan-tenpenny-end-ask = Est-il utile ici de retourner une pièce côté rouge ?
plan-tenpenny-end-listen = Non. Les trois pièces avec du rouge sont déjà sur la table : on n’apprendrait rien sur la pièce cachée. Compter économise des coups.

## Set work and results

class-title = Donner du travail, voir les résultats
class-step-1 = Choisissez des leçons, des énigmes et des parties.
class-step-2 = Distribuez-les. Chaque élève écrit son nom, fait les exercices et rend un fichier ou un code.
class-step-3 = Apportez les copies ici, et voyez comment la classe a réussi.
class-new = Créer un travail
class-resume-draft = Reprendre votre brouillon
class-kept = Les travaux que vous avez donnés
class-untitled = Travail
class-task-count =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
class-hand-in-count =
    { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    }
class-hand-out = Distribuer
class-results = Résultats
class-back = Retour
class-open = Ouvrir des copies, ou un travail créé ailleurs
class-open-note = Déposez ici les fichiers des élèves, ou la page que vous avez distribuée.
class-choose-files = Choisir des fichiers
class-paste = Ou collez des codes ou des liens. Le texte qui les entoure ne gêne pas.
class-read-pasted = Lire les codes
class-limits = Limites d’un travail : { $tasks } exercices, { $coins } pièces par partie, { $pupils } élèves et { $name } caractères par nom.
class-settings = Réglages
class-work-title = Titre
class-coins = Pièces
class-coins-us = Cents US
class-coins-uk = Livres et pence
class-coins-euro = Euros
class-coins-note = Une partie garde les pièces avec lesquelles elle a été ajoutée.
class-language = Langue
class-language-own = Celle de chaque élève
class-adding = Additions : les élèves calculent leur tas
class-hints = Les indices sont permis
class-tasks = Exercices
class-tasks-so-far =
    { $count ->
        [0] Ajoutez au moins un exercice.
       *[other] Exercices ajoutés : { $count }, sur { $most } au plus.
    }
class-add-stages = Leçons et étapes
class-add-stages-note = Une étape d’énigmes ajoute trois exercices. Tous les élèves ont les mêmes pièces.
class-no-room = Exercices choisis : { $count }. Il ne reste de la place que pour { $room }.
class-add-puzzles = Énigmes
class-add-row = Une partie de Rangée
class-add-tenpenny = Une partie de Tenpenny
class-add-code = Une partie, par son code
class-add-code-note = Les élèves reprennent là où en est la partie. Une partie terminée est donnée depuis le début.
class-add = Ajouter au travail
class-puzzle-count = Combien
class-puzzle-first = À partir de l’énigme numéro
class-task-earlier = Monter l’exercice { $number }
class-task-remove = Retirer l’exercice { $number }
class-task-lesson = Leçon : { $title }
class-task-tenpenny =
    { $count ->
        [one] Tenpenny à { $count } couleur
       *[other] Tenpenny à { $count } couleurs
    }
class-task-numbered = { $number }. { $title }
class-finish = Le distribuer
class-hand-out-title = Distribuer : { $title }
class-as-link = Par un lien
qr-work = Code QR qui ouvre ce travail
qr-work-too-long = Ce travail est trop long pour un code QR. Utilisez le lien ou la page, ou donnez moins de parties.
class-projector = Afficher en grand, pour projeter
class-as-page = Par un fichier
class-as-page-note = Donnez ce seul fichier aux élèves, par un dossier partagé ou la plateforme de l’école. Il s’ouvre dans le navigateur d’un ordinateur, sans Internet. Pour les iPad et les téléphones, utilisez un lien.
class-not-hosted = Pour avoir un lien et un code QR, mettez Tuppence sur le site de votre école et ouvrez-le depuis ce site.
class-as-code = Par un code
class-as-code-note = Les élèves qui ont Tuppence peuvent appuyer sur « { $button } » et coller ceci.
class-work-code = Code du travail
class-try = L’essayer comme un élève
class-copy = Le dupliquer ou le modifier
class-results-title = Résultats : { $title }
class-collect = Ajouter des copies
class-collect-note = Déposez ici tous les fichiers des élèves à la fois.
class-collect-here = Ajouter le travail fait sur cet appareil
class-done-apart = Si des élèves ont utilisé la page distribuée sur cet appareil, leur travail peut manquer ici : certains navigateurs, comme Firefox, gardent à part les données de chaque fichier. Ouvrez cette page-là, puis appuyez sur « { $screen } » et sur « { $button } ».
class-arrived-one = Copie reçue : { $name }.
class-arrived =
    { $count ->
        [0] Rien de nouveau n’a été ajouté.
        [one] { $count } copie a été ajoutée.
       *[other] { $count } copies ont été ajoutées.
    }
class-repeats =
    { $count ->
        [one] { $count } venait d’un élève qui avait déjà rendu sa copie. Seule la dernière compte.
       *[other] { $count } venaient d’élèves qui avaient déjà rendu leur copie. Seule la dernière de chacun compte.
    }
class-left-out = Non pris en compte : { $count }
class-left-out-clear = Vider cette liste
class-from-line = ligne { $line } du texte collé
class-from-text = Le texte collé
class-bad-link = La copie de ce lien n’a pas été prise en compte.
class-missing-title = Travail absent de ce navigateur
class-missing = Ce travail a été créé dans un autre navigateur, ou a été supprimé. Apportez sa page, son code ou le fichier d’un élève.
class-missing-waiting = Des copies sont arrivées, mais il faut le travail lui-même pour les corriger. Apportez sa page, son code ou le fichier d’un élève.
class-no-such-hand-in = Cette copie n’est pas gardée dans ce navigateur.
class-csv = Enregistrer pour un tableur (CSV)
class-mistakes = Les erreurs les plus fréquentes
class-pupil-count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-grid = Résultats de chaque élève
class-grid-note = Appuyez sur un résultat pour voir ce qu’a fait l’élève. Un coup est faible quand le jeu parfait aurait fait mieux.
class-not-proof = Parties, additions et énigmes sont corrigées en rejouant les coups et les réponses de chaque élève. Un code n’empêche pas de tricher : un élève peut recommencer, ou se faire aider ailleurs.
class-pupil = Élève
class-done = Exercices faits
class-sums = Additions justes du premier coup
class-helped = Parties avec aide
class-out-of = { $part } sur { $all }
class-questions-right = réussi : { $part } sur { $all }
class-sums-right = additions : { $part } sur { $all }
class-weak-moves =
    { $count ->
        [0] jeu parfait
        [one] { $count } coup faible
       *[other] { $count } coups faibles
    }
class-help-hints = indices
class-help-undo = coups annulés
class-help-replayed = nouvel essai
class-outcome-untouched = Pas commencé
class-outcome-begun = En cours
class-outcome-finished = Terminé
class-outcome-right = Juste
class-outcome-wrong = Faux
class-outcome-won = Gagné
class-outcome-short = Gagné, but non atteint
class-outcome-drew = Match nul
class-outcome-lost = Perdu
class-outcome-proven = Prouvé
class-outcome-lucky = Coup de chance
class-mistake-greedy = Prendre la plus grande pièce quand une plus petite valait mieux.
class-mistake-weak-opening = Ouvrir la boucle à un mauvais endroit.
class-mistake-weak-end = Prendre le mauvais bout, alors que sa pièce n’était pas plus grande.
class-mistake-slow-turn = Retourner une couleur qui renseigne moins qu’une autre.
class-mistake-needless-turn = Continuer à retourner alors que la pièce manquante était certaine.
class-mistake-early-guess = Désigner une pièce avant d’avoir la preuve.
class-mistake-seen-coin = Désigner une pièce déjà vue sur la table.
class-mistake-ruled-out = Désigner une pièce que l’on élimine en comptant.
class-mistake-missed-suspect = Barrer une pièce qui pouvait encore manquer.
class-mistake-sum-low = Donner un résultat trop petit à une addition.
class-mistake-sum-high = Donner un résultat trop grand à une addition.
class-mistake-question = Se tromper d’abord à une question d’une leçon.
class-attempt-title = { $name } · { $task }
class-you-is-pupil = Dans la partie ci-dessous, « Toi » désigne cet élève.
class-missed-sum = Pour { $sum }, la première réponse était { $typed }.
class-delete-hand-in = Retirer cet élève
class-delete-hand-in-warning = { $name } : toute sa copie sera retirée de ces résultats.
class-delete-work = Supprimer ce travail
class-delete-work-warning = Ce travail et toutes ses copies seront supprimés de ce navigateur. C’est définitif.
class-csv-badge = Badge
class-csv-sums = Additions faites
class-csv-questions-right = Questions réussies du premier coup
class-csv-questions = Questions traitées
class-csv-moves = Coups
class-csv-weak-moves = Coups faibles
class-csv-help = Aide utilisée
class-csv-mistakes = Erreurs
work-welcome =
    { $count ->
        [one] Tu as { $count } exercice à faire.
       *[other] Tu as { $count } exercices à faire.
    }
work-name = Ton nom
work-start = Commencer
work-earlier = Tu as déjà commencé ?
work-earlier-note = Appuie sur ton nom pour continuer, ou pour rendre ta copie.
work-is-this-you = Est-ce toi ?
work-is-this-you-note = Quelqu’un a déjà commencé sous ce nom. Si tu vois ton image, appuie dessus.
work-someone-new = Non, je suis quelqu’un d’autre
work-save-all = Enregistrer toutes les copies en un fichier
work-progress = Fait : { $part } sur { $all }
work-task-done = Fait
work-go-on = Aller à l’exercice { $number }
work-tasks = Tous les exercices
work-next-task = Exercice suivant
work-hand-in = Rendre ma copie
work-rename = Changer mon nom
work-rename-note = Si tu es quelqu’un d’autre, ferme ceci et appuie sur « { $button } ».
work-rename-save = Enregistrer mon nom
work-next-pupil = Élève suivant
work-not-me = Ce n’est pas moi
work-back-to = Retour à ton travail : { $title }
work-bad-link = Ceci n’ouvre aucun travail. Redemande-le à ton professeur.
work-hand-in-title = Rendre la copie : { $name }
work-all-done = Tu as fait tous les exercices.
work-some-done = Exercices faits : { $part } sur { $all }. Tu peux rendre ta copie maintenant, et de nouveau plus tard.
work-hand-in-note = Ton professeur te dira comment la rendre.
work-show = Montre ceci à ton professeur
qr-hand-in = Code QR de ta copie
qr-hand-in-too-long = Ta copie est trop longue pour un code QR. Utilise le fichier ou le code.
work-send = Ou envoie-la
work-save = Enregistrer le fichier
work-code = Code de ta copie
work-file-note = Copie rendue depuis Tuppence. Pour la corriger, ouvrez Tuppence, allez dans « Classe » et déposez-y ce fichier.
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - copies
fault-name-empty = Écris d’abord ton nom.
fault-class-text-long = C’est trop long.
fault-class-text-control = Il faut une seule ligne de texte ordinaire.
fault-class-size = Cela fait trop d’élèves pour un seul travail. Aucun de ceux-ci n’a été ajouté.
fault-work-tasks = Cela fait trop d’exercices pour un seul travail.
fault-work-task = Ce n’est ni une leçon, ni une énigme, ni une partie.
fault-work-coins = Cette partie a trop de pièces pour un travail.
fault-work-no-moves = Dans cette partie, c’est l’ordinateur qui cherche : l’élève n’aurait rien à faire.
fault-work-language = Cette langue est inconnue.
fault-work-none = Il n’y a pas de code de travail ici.
fault-work-damaged = Un morceau du code du travail manque ou a été modifié.
fault-work-version = Ce travail demande un Tuppence plus récent.
fault-hand-in-none = Aucune copie ne s’y trouve.
fault-hand-in-damaged = Un morceau de son code manque ou a été modifié. Redemandez-le.
fault-hand-in-version = Il faut un Tuppence plus récent.
fault-hand-in-other-work = Cette copie est pour un autre travail.
fault-hand-in-answer = Cela n’a pas pu être ajouté à ta copie. Recharge la page.
