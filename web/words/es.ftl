### Spanish. Made by an AI model, and not checked by native speakers. en.ftl has the notes.
### One word for each idea: row fila, loop anillo, end extremo, place lugar, pile montón, move jugada,
### peak pico, fuse fusionar, piece pieza, turn (a coin) girar and giro, top cara visible, layout
### colocación, suspect sospechosa, count cuenta, hint pista, puzzle acertijo, set work trabajo,
### task tarea, hand-in entrega.

## Every screen

language-name = Español
language-tag = es
language-direction = ltr
language-menu = Idioma
language-unchecked = Esta traducción la ha hecho un modelo de IA y no la han revisado hablantes nativos.
color-R = rojo
color-G = verde
color-B = azul
color-O = naranja
color-Y = amarillo
color-P = morado
color-W = blanco
mark-R = R
mark-G = V
mark-B = Az
mark-O = N
mark-Y = Am
mark-P = M
mark-W = B
pair = { $first }–{ $second }
amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count }c
amount-large-us = { amount-us }
chance-certain = seguro
chance-odds = { $times } de cada { $of }
turns-whole =
    { $count ->
        [one] { $count } giro
       *[other] { $count } giros
    }
turns-about =
    { $count ->
       *[other] { $about } giros ({ $exact })
    }
two-sentences = { $first } { $second }
two-phrases = { $first }. { $second }
product = Tuppence
tab-title = { $screen } · Tuppence
cannot-start = Tuppence no puede abrirse aquí. En un iPad, un teléfono o una vista previa, ábrelo desde una web: pide el enlace a tu docente. En un ordenador, guarda este archivo y ábrelo en Safari 14.1, Chrome 88 o Firefox 78, o posteriores, con JavaScript y WebAssembly permitidos.
cannot-start-link = Abrir en la web
sections-row = Fila
sections-tenpenny = Tenpenny
sections-learn = Aprende
sections-class = Clase
sections-print = Imprime
dark-colors = Colores oscuros
close = Cerrar
fewer = Menos
more = Más
working = Calculando…
read-aloud = Leer en voz alta
bad-address = No hay nada en esa dirección. Revísala o elige algo de aquí.
storage-blocked = Este navegador no guarda lo que haces. Se perderá si recargas o cierras esta pestaña.
storage-full = Este navegador no tiene espacio para guardar lo que haces. Se perderá si recargas o cierras esta pestaña.
storage-seen = Lo he leído
home-title = Dos pequeños juegos para un puñado de monedas
home-row = Toma una moneda de un extremo. ¿Acabarás con el montón que más vale?
home-tenpenny = Falta una moneda. ¿Cuántos giros te bastan para saber cuál?
home-play = Jugar
home-teachers = Para docentes
home-teachers-note = Todo está en este único archivo. No hay cuentas y no se envía nada a ningún sitio.
home-class = Asignar trabajo y ver resultados
home-plans = Planes de clase
home-print = Para imprimir
about-title = Acerca de Tuppence
about-paragraphs-1 = Esta única página contiene los dos juegos y el programa que calcula cada pista. No envía nada.
about-paragraphs-2 = Fila es un acertijo del libro Mathematical Puzzles: A Connoisseur’s Collection, de Peter Winkler, y fue un applet de cut-the-knot.org.
about-paragraphs-3 = Tenpenny es de principios de los años ochenta y apareció en World Game Review, de Michael Keller. Su inventor, Bob, lo describe en sus páginas Game Ideas.
about-download = Guardar Tuppence como un archivo, para un ordenador
keeping-title = Lo que se guarda aquí
keeping-here = Las partidas, los trabajos, los nombres y los resultados se guardan solo en este navegador. No se envía nada.
keeping-nothing = Este navegador no guarda nuevas partidas, trabajos, nombres ni resultados. Guarda una copia de seguridad antes de cerrar o recargar esta pestaña.
keeping-apart-file = En Chrome, todos los archivos de Tuppence comparten lo guardado. En Firefox cada uno guarda sus datos aparte, y también cada página que repartas.
keeping-apart-site = Una página repartida como archivo guarda sus datos aparte, y también la app de la pantalla de inicio de un iPad.
keeping-not-lasting = Este navegador puede borrar tus resultados sin preguntar. Safari lo hace tras siete días de uso sin entrar aquí. Guarda una copia de seguridad después de corregir y antes de las vacaciones.
backup-save = Guardar una copia de seguridad
backup-restore = Restaurar una copia
backup-name = Copia de seguridad de Tuppence
backup-file-restored = { $file } se ha añadido a lo que ya había.
backup-file-other = { $file } no es una copia de seguridad de Tuppence. No se ha cambiado nada.
backup-file-too-new = { $file } necesita un Tuppence más reciente. No se ha cambiado nada.
backup-file-damaged = El archivo { $file } está incompleto o dañado. No se ha cambiado nada. Prueba con otra copia.
erase-title = Borrar todo lo guardado aquí
erase-warning = Se borrarán todas las partidas, el progreso, los trabajos, los nombres, los resultados y los ajustes guardados aquí. No se puede deshacer.
erase-elsewhere = Ábrelos uno a uno y borra también allí.
erase-no = Conservar
erase-yes = Borrar
about-notices = Licencias

## Playing, looking back and sharing

play-undo = Deshacer
play-redo = Rehacer
play-hint-none = Pista
play-hint-reason = Ver jugada
play-hint-move = Ocultar
play-values = Valores
play-new-game = Nueva
play-more = Más
play-again = Repetir
play-options = Opciones
play-share = Compartir
play-start = Empezar la partida
play-play-another = Jugar otra
play-friend = Jugar entre dos
play-how-to-play = Cómo se juega
play-helped = Partida con { $kinds }.
play-help-hints = pistas
play-help-undo = jugadas deshechas
play-help-replayed = monedas ya jugadas antes
recent-title = Tus partidas
recent-others = Tus otras partidas
recent-all = Todas tus partidas
recent-kept-here = Se guardan solo en este navegador. Una partida sin terminar se queda hasta que la borres.
recent-none = Aquí aparecerán las partidas que juegues.
recent-row = Fila
recent-row-against = Fila con { $name }: { $coins }
recent-tenpenny = Tenpenny
recent-real-coins = Tenpenny con monedas de verdad
recent-finished = Terminada
recent-moves =
    { $count ->
        [0] Lista para empezar
        [one] Sin terminar, tras { $count } jugada
       *[other] Sin terminar, tras { $count } jugadas
    }
recent-resumed = Ya habías abierto esta partida. Aquí está, tal como la dejaste.
recent-as-sent = Abrir una copia nueva
recent-forget = Borrar esta partida
recent-put-back = Recuperar esta partida
recent-cannot-open = Esta partida no se abre
recent-elsewhere = No está guardada en este navegador. Para enviar una partida a alguien, pulsa «Más» y luego «Compartir».
recent-too-new = Necesita un Tuppence más reciente. Sigue guardada aquí.
recent-unreadable = Su código está dañado. Sigue guardada aquí.
recent-code = Su código
review-title = Repaso
review-start = inicio
review-diamond = Un rombo marca una jugada que regaló algo.
review-perfect = No había ninguna jugada mejor.
review-retry = Repetir esa jugada
share-title = Compartir esta partida
share-what = Cómo repartirla
share-from-now = Tal como está
share-from-start = Desde el inicio
share-handing-back = Entrego mi propia partida
share-owns-up = Se verá la ayuda que has usado.
share-clean = No se incluyen tus pistas ni tus jugadas deshechas.
share-practice = Con práctica de sumas (en un enlace o una página)
share-code = Código de la partida
share-link = Enlace
qr-game = Código QR que abre esta partida
qr-game-too-long = Esta partida es demasiado larga para un código QR. Usa el enlace o el código.
share-copy-code = Copiar código
share-copy-link = Copiar enlace
share-copied = Copiado.
share-copy-by-hand = Este navegador no lo ha copiado. Selecciona el texto y cópialo tú.
share-save = Guardar como página aparte
share-enter = Poner un código de partida
share-paste = Pega un código o un enlace
share-open = Abrir la partida
share-bad-link = Este enlace no abre ninguna partida. Las tuyas están a salvo.
show-the-maths = Ver los cálculos
play-best-move = Mejor jugada

## Faults, and notes on typed coins

fault-record-unknown = Eso no es un código de partida. Los códigos empiezan por «tp1-» o «tp2-».
fault-record-damaged = Falta parte del código o se ha cambiado. Cópialo otra vez.
fault-record-version = Ese código necesita un Tuppence más reciente que este.
fault-coins-none = Escribe al menos una moneda, por ejemplo 5 1 10 25. Empieza la línea con una moneda.
fault-coin-unknown = { $text } no es una moneda. Las monedas se escriben como 5; −3; 0,25 o 20c.
fault-coin-plural = { $text } no es una sola moneda. Escribe cada una en su lugar, como en 10c 10c 10c.
fault-coin-too-long = { $text } es demasiado largo para ser una moneda.
fault-coin-too-precise = { $text } tiene demasiados decimales. Redondéalo a seis o menos.
fault-coin-count = Una partida tiene de 1 a 100 monedas.
fault-coins-too-large = Esas monedas son demasiado grandes para sumarlas.
fault-ambiguous-number = { $text } se puede entender de dos formas. Escribe 1500 para los miles, 1,5 para un decimal o 1, 500 para dos monedas.
fault-ambiguous-money = { $text } mezcla dinero con números sin unidad. Pon unidad a todas las monedas ($1 5c 10c) o a ninguna (100 5 10).
fault-ambiguous-sign = { $text } podría ser una ganancia o una pérdida. Quita los paréntesis y escribe 5 o −5.
fault-ambiguous-count = El primer número podría decir cuántas monedas hay. Pon las monedas en una sola línea.
fault-count-wrong = El primer número parece decir cuántas monedas hay, pero no coincide. Quítalo.
fault-empty-field = Aquí falta una moneda. Rellena el hueco o quita la coma o el punto y coma que sobra.
fault-no-separator = Pon un espacio antes de { $text }.
fault-mixed-separators = Separa las monedas con comas o con punto y coma, pero no de las dos formas.
fault-mixed-decimals = { $text } no está escrito como las monedas anteriores. Escribe todos los decimales con punto.
fault-mixed-currencies = { $text } no está en la misma divisa que el resto de esta partida.
fault-brackets = Escribe una sola lista de monedas, con un par de paréntesis o corchetes, o sin ninguno.
fault-table = Esto parece una tabla. Pega solo la columna de las monedas.
fault-judges-counted = Parecen varias partidas, cada una con su número de monedas. Pega las monedas de una sola.
fault-judges-until-zero = Estas líneas parecen empezar por el número de monedas. Pega las de una sola partida, sin ese número.
fault-not-text = Esto no es texto sin formato. Prueba a escribir las monedas.
fault-move-not-an-end = Solo se puede tomar una moneda de uno de los dos extremos.
fault-coin-repeated = Las monedas { $coins } serían iguales, y no hay dos monedas iguales.
fault-too-many-tops = Las monedas { $coins } muestran { $colors }, pero en el juego no hay tantas con { $colors }.
fault-faces-used-up = Quedarían muy pocas monedas con { $colors }. Revisa estas: { $coins }.
fault-color-not-in-game = En una partida con tan pocos colores no hay { $colors }.
fault-never-dealt = El modo más difícil nunca coloca así las monedas.
fault-no-memory = Este dispositivo se ha quedado sin memoria. Prueba con menos colores.
fault-engine-stopped = El juego no ha podido funcionar. Recarga la página o prueba con un navegador más reciente.
quoted = «{ $text }»
other-fault = Tuppence no ha podido hacerlo ({ $code }).
place-line = Línea { $line }:
place-character = Línea { $line }, carácter { $column }:
note-heading = Se ha omitido un encabezado.
note-comment = Se ha omitido un comentario.
note-label = Se ha omitido una etiqueta.
note-empty-fields = Se han omitido las comas sin nada en medio.
note-empty-cell = Se ha omitido una celda vacía.
note-maybe-judges-counted = Todos los números se han leído como monedas, aunque algunos podrían decir cuántas hay.
note-maybe-judges-until-zero = Todos los números se han leído como monedas, aunque algunos podrían decir cuántas hay.
note-count = El primer número, { $text }, se ha leído como la cantidad de monedas.
note-not-a-count = El primer número, { $text }, se ha leído como una moneda y no como la cantidad de monedas.
note-no-header = { $text } se ha leído como una moneda y no como un encabezado.
note-maybe-total = { $text } se ha leído como una moneda, aunque podría ser la suma de las demás.
note-maybe-spaced-thousands = Los espacios se han leído como separaciones entre monedas. Si 1 500 es una sola, escribe 1500.
note-maybe-decimal-commas = Las comas se han leído como separaciones entre monedas. Si 2,5 es una sola, escribe 2.5.
note-lines-joined = Todas las líneas se han leído como una sola fila.
note-list-not-thousands = Las comas se han leído como separaciones entre monedas, no entre miles.
note-leading-zeros = No se han tenido en cuenta los ceros a la izquierda.
typed-coins =
    { $count ->
        [one] { $count } moneda: { $coins }
       *[other] { $count } monedas: { $coins }
    }

## Row

row-rules-1 = Pon unas monedas en fila. Dos jugadores juegan por turnos.
row-rules-2 = En tu turno, toma la moneda de uno de los dos extremos y ponla en tu montón.
row-rules-3 = Cuando se acaban las monedas, gana el montón que más vale. Si valen lo mismo, hay empate.
row-rules-4 = En un anillo, el primer jugador toma cualquier moneda. Así queda una fila con dos extremos.
coin-us-1 = penny
coin-us-5 = nickel
coin-us-10 = dime
coin-us-25 = quarter
row-you = Tú
row-characters-you = Zorro
row-characters-human = Oso
row-characters-perfect = Búho
row-characters-parity = Cebra
row-characters-greedy = Cerdito
row-characters-random = Rana
row-board =
    { $count ->
        [one] Una fila de { $count } moneda
       *[other] Una fila de { $count } monedas
    }
row-board-loop =
    { $count ->
        [one] Un anillo de { $count } moneda
       *[other] Un anillo de { $count } monedas
    }
row-coin = Moneda { $place }: { $amount }
row-coin-named = Moneda { $place }: { $amount }, { $name }
row-coin-taken = Moneda { $place }, ya tomada
row-pile-you = Tu montón
row-pile = Montón de { $name }
row-hidden-total = ?
row-took-you =
    { $where ->
        [left] Tomaste { $amount } de la izquierda.
        [right] Tomaste { $amount } de la derecha.
       *[place] Tomaste { $amount } del lugar { $place }.
    }
row-took =
    { $where ->
        [left] { $name } tomó { $amount } de la izquierda.
        [right] { $name } tomó { $amount } de la derecha.
       *[place] { $name } tomó { $amount } del lugar { $place }.
    }
row-take =
    { $where ->
        [left] Toma la de { $amount } de la izquierda.
        [right] Toma la de { $amount } de la derecha.
       *[place] Toma la de { $amount } del lugar { $place }.
    }
row-card =
    { $where ->
        [left] Izquierda: { $amount }
        [right] Derecha: { $amount }
       *[place] Lugar { $place }: { $amount }
    }
row-cost =
    { $where ->
        [left] La de { $amount } de la izquierda era mejor, por { $loss } al final.
        [right] La de { $amount } de la derecha era mejor, por { $loss } al final.
       *[place] La de { $amount } del lugar { $place } era mejor, por { $loss } al final.
    }
row-thinking = { $name } está pensando…
row-turn-you = Te toca: elige un extremo.
row-turn = Juega { $name }: elige un extremo.
row-turn-any-you = Te toca: toma cualquier moneda.
row-turn-any = Juega { $name }: toma cualquiera.
row-value-in-full = Moneda { $place }: { $margin }
row-values-key = La ventaja (+) o desventaja (−) que te deja cada moneda, si luego nadie se equivoca.
row-look-last = Solo queda una moneda.
row-look-any = Aquí da igual lo que elijas.
row-look-uncovers = Mira qué destaparía cada extremo.
row-look-parity = Suma una moneda sí y otra no. ¿Qué grupo prefieres?
row-look-fusion = Fusiona cada pico con sus dos vecinas. ¿Qué extremo vale más entonces?
row-look-opening = Compara estas dos: lo que te llevas y lo que dejas.
row-why-last = Es la última.
row-why-any = Con cualquier otra acabarías igual.
row-why-biggest = Ese extremo vale más y no destapa nada mejor.
row-why-uncovers = El otro extremo le destaparía { $amount } a tu rival.
row-why-parity = Así puedes llevarte una moneda sí y otra no, y ningún plan da más.
row-why-fusion = Con los picos fusionados, ese extremo vale más.
row-why-opening =
    { $way ->
        [ahead] En la fila que queda, tu rival solo puede recuperar { $by }.
        [behind] En la fila que queda, tu rival pierde { $by } más.
       *[level] En la fila que queda, tu rival no puede recuperar nada.
    }
row-card-uncovers = destapa
row-card-yours = Para ti
row-card-theirs = Para tu rival
row-card-fused = Tras fusionar, la fila es:
row-card-rest =
    { $way ->
        [ahead] Tu rival recupera { $by }.
        [behind] Tu rival pierde { $by } más.
       *[level] Tu rival no recupera nada.
    }
row-learn-fusion = Aprende a fusionar monedas
row-and-more = …
row-maths = Así acaba cada opción, si luego nadie se equivoca.
row-is-best = ¡La mejor!
row-reply = Su mejor respuesta es { $amount }.
row-no-reply = Es la última moneda.
row-ending =
    { $result ->
        [win] Ganas por { $by } ({ $mine } a { $theirs }).
        [loss] Pierdes por { $by } ({ $mine } a { $theirs }).
       *[draw] Acaba en empate ({ $mine } a { $theirs }).
    }
row-ending-by =
    { $result ->
        [win] Ganas por { $by }.
        [loss] Pierdes por { $by }.
       *[draw] Acaba en empate.
    }
row-draw = ¡Empate!
row-winner-you = ¡Has ganado!
row-winner = ¡Gana { $name }!
row-score = { $first }: { $firstTotal }. { $second }: { $secondTotal }.
row-chart-you = La ventaja con la que acabarías tras cada jugada, si luego nadie se equivocara.
row-chart = La ventaja con la que acabaría { $name } tras cada jugada, si luego nadie se equivocara.
row-star = ¡Una estrella! Siempre has hecho la mejor jugada, y sin ayuda.
row-goal-win = Meta: acabar con más dinero.
row-goal-margin = Meta: ganar por { $by }. La paridad solo da { $parity }.
row-goal-draw = Meta: ganar por { $by }. La paridad solo empata.
row-short-of-win = Con estas monedas se podía ganar. Pulsa Repaso para ver cómo.
row-short-of-margin = Pero no llega a la meta. Pulsa Repaso para ver dónde podías ganar más.
row-pig-exploit = Era la mejor jugada contra Cerdito, aunque no contra Búho.
row-pig-all = Nadie le habría sacado a Cerdito más que tú.
row-pig-most = Cerdito siempre toma el extremo mayor. Contando con eso, podías haber logrado { $mine }, y Cerdito, { $theirs }.
path-all = Todas las etapas
path-start = Empezar: { $stage }
path-continue = Seguir: { $stage }
path-stars = Estrellas: { $part } de { $all }
path-note = Puedes hacer las etapas en cualquier orden. Cada una vale una marca, o una estrella si la haces sin fallos ni ayuda.
path-won = (superada)
path-star = (superada, con estrella)
path-lesson = { $number }. Lección
path-puzzles = { $number }. Tres acertijos
path-game = { $number }. Partida
path-solved = Resueltos: { $part } de { $all }
path-puzzles-won = ¡Ya van tres! Para la estrella, resuelve tres sin fallar.
path-puzzles-star = ¡Una estrella! Tres acertijos sin fallar.
path-more-puzzles = Tres más
path-stage-frog = Gana a Rana
path-stage-pig = Gana a Cerdito
path-stage-zebra = Gana a Cebra
path-stage-margin = Gana a lo grande
path-stage-loop = Anillo de Búho
path-stage-owl = Las ocho de Búho
path-stage-short-rows = ¿Izquierda o derecha?
path-stage-long-rows = Filas más largas
path-stage-cuts = ¿Dónde cortar?
path-stage-three = Tres colores
path-stage-four = Cuatro colores
path-stage-five = Cinco colores
path-stage-hardest = Modo más difícil
path-stage-missing = ¿Cuál falta?
path-stage-suspects = Busca las sospechosas
path-stage-turns = El mejor giro
coins-yours = Tu dinero
row-options-title = Nueva partida de Fila
row-options-opponent = Jugar contra
row-options-opponents-random = Rana
row-options-opponents-greedy = Cerdito
row-options-opponents-parity = Cebra
row-options-opponents-perfect = Búho
row-options-opponents-human = Alguien
row-options-opponent-notes-random = Rana elige al azar. Ideal para empezar.
row-options-opponent-notes-greedy = Cerdito es un glotón y siempre toma la moneda mayor.
row-options-opponent-notes-parity = Cebra sabe el truco de la paridad: lugares impares o lugares pares.
row-options-opponent-notes-perfect = Búho juega a la perfección y no deja pasar ni una.
row-options-opponent-notes-human = Dos personas juegan aquí por turnos, como Zorro y Oso.
row-options-source = Monedas
row-options-sources-us = EE. UU.
row-options-sources-uk = Libras
row-options-sources-euro = Euros
row-options-sources-numbers = Números
row-options-sources-own = Las mías
row-options-own-coins = Tus monedas, separadas por espacios
row-options-count = Cuántas
row-options-shape = Forma
row-options-shapes-row = Fila
row-options-shapes-loop = Anillo
row-options-starter = Primera jugada
row-options-you-start = Empiezo yo
row-options-computer-starts = Empieza { $name }
row-options-practice = Práctica de sumas: yo sumo mi montón
adding-prompt = Suma la moneda nueva. ¿Cuánto vale ahora tu montón?
adding-spoken-on = ¿Cuánto es { $before } más { $step }?
adding-spoken-back = ¿Cuánto es { $before } menos { $step }?
adding-same-as = { $coin } es lo mismo que { $small }.
adding-check = Comprobar
adding-right = ¡Sí, { $total }!
adding-low-on = Buen intento. Es más: empieza en { $before } y cuenta { $step } hacia delante.
adding-low-back = Buen intento. Es más: empieza en { $before } y cuenta { $step } hacia atrás.
adding-high-on = Buen intento. Es menos: empieza en { $before } y cuenta { $step } hacia delante.
adding-high-back = Buen intento. Es menos: empieza en { $before } y cuenta { $step } hacia atrás.
adding-unreadable = Escribe la respuesta con un solo número.
adding-tell = ¡Esta es difícil! { $before } y { $coin } suman { $total }. Escribe { $total } para seguir.

## Tenpenny

tenpenny-rules-1 = Cada moneda tiene dos colores distintos, uno en cada cara. Con cinco colores hay diez monedas, todas diferentes.
tenpenny-rules-2 = Se esconde una moneda. Las demás se lanzan, o las coloca otra persona, y solo se ve una cara de cada una.
tenpenny-rules-3 = En cada turno, gira una moneda para ver su otra cara. Usa el menor número de giros que puedas.
tenpenny-rules-4 = Di qué moneda falta cuando ya no pueda ser otra. ¡Acertar por suerte no puntúa!
tenpenny-unknown = ?
tenpenny-models-toss = Las cifras son para monedas lanzadas (modelo Azar): todas las colocaciones son igual de probables.
tenpenny-models-even = Las cifras son para el modo de Bob (modelo Uniforme): todas las monedas que encajan con las caras visibles al inicio tienen la misma probabilidad de faltar.
tenpenny-models-minimax = Las cifras son para el modo más difícil (modelo Minimax): las monedas se colocan para frenar incluso a quien sabe cómo se eligen.
tenpenny-table =
    { $count ->
        [one] { $count } moneda en la mesa
       *[other] { $count } monedas en la mesa
    }
tenpenny-coin-turned = Moneda { $number }: { $top } arriba, { $under } debajo
tenpenny-faces = { CAPITAL($top) } arriba, { $under } debajo
tenpenny-coin = Moneda { $number }: { $top }, sin girar
tenpenny-coin-blank = Moneda { $number }: aún sin anotar
tenpenny-turns-rounded =
    { $count ->
       *[other] { $about } giros
    }
tenpenny-coin-to-go = { $turns } para acabar
tenpenny-goal = Meta: demostrar cuál falta, en pocos giros.
tenpenny-begin = Gira una moneda para ver su otro color.
tenpenny-found = La moneda { $number } tiene { $top } arriba y { $under } debajo.
tenpenny-turns-so-far =
    { $count ->
        [one] Va { $count } giro.
       *[other] Van { $count } giros.
    }
tenpenny-thinking = La máquina está pensando…
tenpenny-notes = Tus notas
tenpenny-notes-help = Aquí están todas las monedas. Toca una para tacharla.
tenpenny-auto-mark = Tachar por mí (es una pista)
tenpenny-cell =
    { $mark ->
        [seen] { CAPITAL($pair) }, vista
        [crossed] { CAPITAL($pair) }, tachada
        [ruledOut] { CAPITAL($pair) }, descartada
        [missing] { CAPITAL($pair) }, la que falta
       *[open] { CAPITAL($pair) }
    }
tenpenny-name = Decir cuál falta
tenpenny-which-missing = ¿Qué moneda falta?
tenpenny-naming-ends = Al elegir una moneda se acaba la partida.
tenpenny-no-more-turns = No hacen falta más giros.
tenpenny-values-key = Cada número es la media de giros que quedan si giras ahora esa moneda. Cuantos menos, mejor.
tenpenny-headline-proven =
    { $count ->
        [0] ¡Demostrado de un vistazo!
        [one] ¡Demostrado en { $count } giro!
       *[other] ¡Demostrado en { $count } giros!
    }
tenpenny-headline-computer =
    { $count ->
        [0] La máquina lo demostró de un vistazo
        [one] La máquina lo demostró en { $count } giro
       *[other] La máquina lo demostró en { $count } giros
    }
tenpenny-headline-lucky = ¡Qué suerte!
tenpenny-headline-wrong = No era esa
tenpenny-verdict-proven = Falta la moneda { $missing }, y no podía ser otra.
tenpenny-verdict-lucky = Falta la moneda { $missing }, pero aún podía ser otra, así que no puntúa.
tenpenny-verdict-wrong = Falta la moneda { $missing }, no la { $guess }.
tenpenny-par = Con estas caras visibles, el juego perfecto necesita { $turns } de media.
tenpenny-all-best = Ningún giro podía ser mejor.
tenpenny-unkind = Cada giro fue el mejor; las monedas no acompañaron.
tenpenny-star = ¡Una estrella! Los mejores giros y una demostración, sin ayuda.
tenpenny-weak-turns =
    { $count ->
        [one] Un giro podía ser mejor. Pulsa Repaso para ver cuál.
       *[other] { $count } giros podían ser mejores. Pulsa Repaso para ver cuáles.
    }
tenpenny-named = Dijiste { $pair }.
tenpenny-computer-named = La máquina dijo { $pair }.
tenpenny-too-early = Era demasiado pronto: aún podían faltar { $count } monedas distintas.
tenpenny-mixture = La máquina varía sus giros a propósito, para que ninguna colocación la engañe.
tenpenny-mixed-turn = Es parte del plan seguro de la máquina.
tenpenny-chart = Cuántos giros debería durar toda la partida, después de cada uno. La suerte también influye.
tenpenny-cost = La moneda { $number }, de color { $color }, ahorraba { $turns } de media.
tenpenny-cost-tiny = La moneda { $number }, de color { $color }, era un poquito mejor.
tenpenny-cost-exact = Girar la moneda { $number } costó { $turns } de media.
tenpenny-needless = Ya se sabía qué moneda faltaba, así que eso costó un giro entero.
tenpenny-options-title = Nueva partida de Tenpenny
tenpenny-options-dealer = Colocar las monedas
tenpenny-options-dealers-toss = Lanzadas
tenpenny-options-dealers-even = Modo de Bob
tenpenny-options-dealers-minimax = Modo más difícil
tenpenny-options-dealers-human = Yo
tenpenny-options-dealer-notes-toss = Las monedas se agitan y se lanzan.
tenpenny-options-dealer-notes-even = Como pidió Bob, el inventor: cada moneda que podría faltar es igual de probable.
tenpenny-options-dealer-notes-minimax = La máquina coloca cinco colores de la forma más difícil que existe.
tenpenny-options-dealer-notes-human = Escondes una moneda y eliges las caras visibles, sin que mire quien adivina.
tenpenny-options-colors = Colores
tenpenny-options-guesser = Quién adivina
tenpenny-options-me = Yo
tenpenny-options-friend = Otra persona
tenpenny-options-computer = La máquina
tenpenny-options-build = Colocarlas
tenpenny-builder-resume = Seguir con tu colocación
tenpenny-builder-title = ¡Quien adivina, que no mire!
tenpenny-builder-hide = Elige la moneda que vas a esconder.
tenpenny-builder-flip = Has escondido la { $pair }. Toca una moneda para girarla; el circulito es su cara de abajo. Luego se mezclará el orden.
tenpenny-builder-layout = Tu colocación
tenpenny-builder-coin = Girar: { $top } arriba, { $under } debajo
tenpenny-builder-hide-another = Esconder otra
tenpenny-builder-ready = Listo
real-coins-title = Tenpenny con monedas de verdad
real-coins-invitation = ¿Juegas con monedas de verdad? Síguelas aquí
real-coins-begin = Esconde una moneda y pon las demás en fila. ¿Qué color muestra la moneda 1?
real-coins-top = ¿Qué color muestra tu moneda { $number }?
real-coins-check = ¿Son estas tus caras visibles? Toca una moneda para cambiarla.
real-coins-start = Empezar
real-coins-change-tops = Cambiar las caras visibles
real-coins-next-top = Cara visible de la siguiente moneda
real-coins-take-back = Quitar la última
real-coins-impossible = Esas caras visibles son imposibles.
real-coins-cannot-hide = La moneda { $number } no puede tener { $top } arriba y { $under } debajo.
real-coins-turn-suggested = Gira una moneda de color { $colors } y tócala aquí.
real-coins-turn = Gira una de tus monedas y tócala aquí.
real-coins-under = ¿Qué hay debajo de la moneda { $number }?
real-coins-not-turned = No le he dado la vuelta
real-coins-correct = ¿Te has equivocado? Toca una moneda ya girada para corregirla.
real-coins-turns-kept = Los colores que encontraste debajo se conservan, si aún encajan.
real-coins-dropped = Parte de lo que anotaste ya no encaja. Vuelve a mirar debajo de: { $coins }.

## Tenpenny's picture, rule and hints

picture-unseen = moneda no vista
picture-suspect = sospechosa: podría faltar
picture-crossed = tachada
picture-dot = moneda sin girar
picture-lines = Líneas: { $pairs }
picture-dots = Puntos: { $colors }
picture-count = { CAPITAL($color) }: { $sum }
suspects-draw = Dibuja los colores en círculo. Traza una línea por cada moneda no vista, y un punto junto al color de cada moneda sin girar.
suspects-cross-off = Si un color tiene tantos puntos como líneas, tacha sus líneas. Luego vuelve a contar. Las líneas que quedan son las sospechosas.
suspects-proven = Si una línea une dos colores sin puntos, es la moneda que falta.
rule-count = Mira cada color que aún tenga líneas y puntos. Su cuenta es sus líneas menos sus puntos.
rule-line-1 = Gira el color con la cuenta más alta.
rule-line-2 = Si varios colores empatan, elige uno de ellos con una línea a un color sin puntos.
rule-line-3 = Si sigue el empate, elige el que tenga menos puntos. Después, vale cualquiera.
tenpenny-draw = Dibujar las sospechosas (es una pista)
tenpenny-draw-given = Dibujar las sospechosas
tenpenny-hint-reason = ¿Qué sabes hasta ahora?
tenpenny-hint-proven = ¡Ya puedes saberlo!
tenpenny-hint-look-for = Busca una línea entre dos colores sin puntos.
tenpenny-hint-look-plainly = Busca dos colores que no muestre ninguna moneda sin girar, y cuya moneda no haya aparecido.
tenpenny-hint-quickest = Aún no se puede saber. De media, este es el camino más rápido para demostrarlo.
tenpenny-nothing-ruled-out = Podría faltar cualquiera de las { $unseen } monedas no vistas.
tenpenny-counted =
    { $count ->
        [one] Una moneda sin girar muestra { $colors }, y solo una moneda no vista tiene { $colors }.
       *[other] { $count } monedas sin girar muestran { $colors }, y solo { $count } monedas no vistas tienen { $colors }.
    }
tenpenny-ruled-out = La moneda que falta no puede tener { $colors }.
tenpenny-proof = Ninguna moneda sin girar muestra { $colors }, y la { $pair } no ha aparecido. Así que falta la { $pair }.
tenpenny-why-on-table = Así que la { $pair } tiene que estar en la mesa.
tenpenny-why-only-one = Solo hay una moneda escondida, así que la { $pair } tiene que estar en la mesa.
tenpenny-why-seen = La { $pair } está en la mesa: es la moneda { $number }.
tenpenny-why-suspect = Podría faltar la { $pair }, pero también otra moneda.
tenpenny-turn = Gira una de color { $colors }
tenpenny-because-only = No vale la pena girar ningún otro color.
tenpenny-because-count = Ningún color tiene una cuenta más alta (líneas menos puntos).
tenpenny-because-tie = { CAPITAL($tied) } empatan en todo, así que vale cualquiera.
tenpenny-because-unshown = { CAPITAL($tied) } tienen la misma cuenta, así que elige uno con una línea a un color sin puntos.
tenpenny-because-line = El { $color } tiene una línea al { $bare }, que no tiene puntos.
tenpenny-because-fewest = { CAPITAL($tied) } empatan, así que elige el que tenga menos puntos.
tenpenny-because-exception = La regla de siempre permitiría { $colors }, pero aquí eso tarda más de media.
tenpenny-turns-to-go = { $turns } para acabar, de media.
tenpenny-outcome-known = { CAPITAL($color) }: { $chance }, y ya lo sabes
tenpenny-outcome = { CAPITAL($color) }: { $chance }, y luego { $more } más

## Row's lessons

learn-title = Aprende los trucos
learn-step = Paso { $step } de { $steps }
learn-back = Atrás
learn-next = Siguiente
learn-finish = Terminar
learn-again = Volver a empezar
learn-ticked = Esta lección está terminada.
learn-lesson-again = Borrar y empezar de nuevo
learn-owed = Para terminar, responde a la pregunta del paso { $step }.
learn-owed-row = Para terminar, gana a Búho en el paso { $step }. Inténtalo las veces que quieras.
learn-owed-tenpenny = Para terminar, demuestra qué moneda falta en el paso { $step }. Inténtalo las veces que quieras.
learn-missed-row = Esta vez no. ¡Pero con estas monedas puedes ganar a Búho!
learn-missed-tenpenny = Aún no está demostrado. Di cuál falta solo cuando no haya duda.
learn-try-again = Otra vez
learn-go-to-step = Ir al paso { $step }
learn-right = ¡Sí, eso es!
learn-wrong = No del todo. Mira por qué.
learn-yes-or-no-yes = Sí
learn-yes-or-no-no = No
lesson-which-first = Empiezas tú. ¿Qué moneda tomas?
lesson-greedy-title = La trampa del glotón
lesson-greedy-ask = Cerdito siempre toma el extremo mayor. Parece buena idea. Pero ¿lo es?
lesson-greedy-moral = Cada moneda que tomas destapa otra. Antes de tomarla, mira qué hay detrás.
lesson-greedy-play = Ahora juega contra Búho. ¿Puedes llevarte la de { $big }?
lesson-parity-title = El truco de la paridad
lesson-parity-ask = Divide la fila en dos equipos: los lugares impares (cuadrados) y los pares (círculos). Suma cada equipo.
lesson-parity-question = ¿Qué equipo vale más?
lesson-parity-teams-odd = Los impares
lesson-parity-teams-even = Los pares
lesson-parity-teams-neither = Valen igual
lesson-parity-sums = Los lugares impares suman { $odd } y los pares, { $even }. Este es el truco: si empiezas tú, puedes llevarte entero el equipo que quieras.
lesson-parity-ask-why = Quieres los lugares pares, así que tomas la moneda de la derecha. Ahora mira los dos extremos.
lesson-parity-why-question = ¿Puede tu rival tomar un lugar par?
lesson-parity-why = Los dos extremos son impares. Tome el que tome, te destapa un lugar par, y luego los dos vuelven a ser impares. Así que, con un número par de monedas, el primer jugador siempre puede evitar perder.
lesson-parity-play = Pruébalo con Búho. Toma siempre un lugar par, y ni Búho podrá pararte.
lesson-beating-parity-title = Mejor que la paridad
lesson-beating-parity-ask = El truco de la paridad es seguro, y aquí dice que te lleves los lugares pares. Pero lo seguro no siempre es lo mejor.
lesson-beating-parity-question = Los lugares pares ganan por { $by }. ¿Puedes asegurarte de ganar por más?
lesson-beating-parity-moral = Puedes ganar por { $by }. Cada vez que te toque, vuelve a sumar los equipos. Si ahora vale más el otro, ¡cambia de equipo!
lesson-beating-parity-play = Toma la de { $big } de la derecha. Cuando juegue Búho, vuelve a sumar los equipos y toma del que valga más.
lesson-beating-parity-equal = Aquí los equipos valen igual, así que el truco de la paridad solo empata. Para ganar, toma la de { $big } de la derecha y vuelve a sumar los equipos en cada turno.
lesson-odd-rows-title = Filas impares
lesson-odd-rows-ask = Con un número impar de monedas, el primer jugador se lleva una más. Parece una ventaja.
lesson-who-wins = Si nadie se equivoca, ¿quién gana?
lesson-who-wins-win = El primer jugador
lesson-who-wins-loss = El segundo jugador
lesson-who-wins-draw = Hay empate
lesson-odd-rows-moral = El primer jugador se lleva { $first } y el segundo, { $second }. Tras una jugada queda una fila par, y el truco de la paridad pasa al segundo jugador. En una fila impar puede ganar cualquiera.
lesson-odd-rows-play = Monedas nuevas, y esta vez empieza Búho. Usa el truco de la paridad con las cuatro monedas que quedan.
lesson-loops-title = Anillos
lesson-loops-ask = Un anillo no tiene extremos, así que en la primera jugada vale cualquier moneda. Sus dos vecinas pasan a ser los extremos.
lesson-loops-moral = Una de { $big } es tentadora, pero regala la otra de { $big } y también la de { $ten }. Por dónde cortas el anillo puede importar más que la moneda que te llevas.
lesson-loops-play = Corta el anillo y juega contra Búho.
fusion-pad = Las monedas para fusionar
fusion-piece = Pieza { $place }: { $amount }
fusion-piece-peak = Pieza { $place }: { $amount }, un pico
fusion-undo = Deshacer la última fusión
fusion-tap = Toca un pico: tiene dos vecinas y ninguna vale más.
fusion-work-out = Izquierda, menos el pico, más derecha. ¿Cuánto da?
fusion-start = No del todo. Empieza en { $at }.
fusion-count-down = Baja { $by }.
fusion-count-up = Sube { $by }.
fusion-miss-end = Un extremo nunca es un pico. Busca entre los extremos.
fusion-miss-low = Eso no es un pico: una de sus vecinas vale más.
fusion-done = No quedan picos.
fusion-take =
    { $where ->
        [left] No quedan picos y el extremo izquierdo vale más. En la partida, toma la moneda de la izquierda.
        [right] No quedan picos y el extremo derecho vale más. En la partida, toma la moneda de la derecha.
       *[place] No quedan picos. La moneda { $place } está en el extremo que vale más: tómala en la partida.
    }
fusion-take-either = No quedan picos y los extremos valen igual. En la partida, toma el que quieras.
lesson-fusion-title = La fusión: el secreto de Búho
lesson-fusion-ask-three = La moneda del medio es un pico: tiene dos vecinas y ninguna vale más. Si tomas una vecina, Búho se lleva el pico.
lesson-fusion-three-question = Empiezas tú. ¿Cómo acabas?
lesson-fusion-ahead = Gano por { $by }
lesson-fusion-behind = Pierdo por { $by }
lesson-fusion-three = Tú te llevas las dos vecinas, { $mine }, y Búho, { $theirs }. Así que las tres monedas son como una sola pieza que vale { $piece }. Una pieza negativa es como una deuda que tienes que pagar.
lesson-fusion-ask-move = Fusionar un pico es convertirlo, con sus dos vecinas, en una sola pieza. Cuando no quedan picos, el extremo que vale más te indica la mejor jugada.
lesson-fusion-move-question = ¿Qué extremo debes tomar?
lesson-fusion-left = El izquierdo
lesson-fusion-right = El derecho
lesson-fusion-move =
    { $take ->
        [left] Ahora el extremo izquierdo vale { $left } y el derecho, { $right }. El izquierdo vale más, así que toma la moneda de verdad de la izquierda. ¡La fusión ha visto la trampa del glotón!
       *[right] Ahora el extremo izquierdo vale { $left } y el derecho, { $right }. El derecho vale más, así que toma la moneda de verdad de la derecha. ¡La fusión ha visto la trampa del glotón!
    }
lesson-fusion-ask-margin = La fusión también te dice cómo acaba la partida. Esta vez, busca tú el pico.
lesson-fusion-share-out = Reparte las piezas, de más a menos valor: una para ti, otra para Búho, y así hasta el final.
lesson-fusion-margin-question = ¿Por cuánto vas a ganar?
lesson-fusion-margin = Eso son piezas, no los montones de verdad: solo se conserva la diferencia. Juega las monedas de verdad sin equivocarte y tendrás { $mine }, y Búho, { $theirs }. Ganas por lo mismo: { $by }.
lesson-fusion-play = Ahora gana a Búho. Antes de cada jugada, fusiona la copia de la fila en el recuadro morado. Una pieza se puede volver a fusionar, como una moneda.
lesson-fusion-no-pad = Ahora gana a Búho. Antes de cada jugada, fusiona en papel las monedas que quedan.
lesson-fusion-alone = Ahora usa papel, o la cabeza. Funciona con cualquier fila, también con monedas de verdad.
lesson-fusion-method-1 = Escribe las monedas que quedan.
lesson-fusion-method-2 = Fusiona cada pico: su vecina izquierda, menos el pico, más su vecina derecha. Sigue hasta que no haya picos.
lesson-fusion-method-3 = Toma la moneda de verdad del extremo que vale más, o de cualquiera si empatan. En tu siguiente turno, repite.
lesson-minus-pieces-title = Piezas bajo cero
lesson-minus-pieces-ends = Los dos extremos pueden estar bajo cero. Piensa en dos deudas: es mejor pagar 2 que 7, así que −2 vale más que −7.
lesson-minus-pieces-again = Una pieza negativa puede ser vecina de un pico. Fusiónala como una moneda y sigue contando bajo cero: −2 − 5 + 1 da −6.
lesson-minus-pieces-equal = Una moneda sigue siendo un pico si su vecina vale igual. Si hay dos picos, fusiona cualquiera: sale lo mismo.
lesson-minus-pieces-play = Ya puedes fusionar cualquier fila. Gana a Búho con ocho monedas, usando el recuadro morado antes de cada jugada.
lesson-odd-loops-title = ¿Puede Búho perder un anillo?
lesson-odd-loops-ask-even = El primer jugador siempre puede evitar perder una fila par, pero puede perder una impar. ¿Y con los anillos? Este es par.
lesson-odd-loops-even-question = ¿Puede el primer jugador evitar siempre perder un anillo par?
lesson-odd-loops-even = El truco de la paridad sigue funcionando. Los lugares impares suman { $odd } y los pares, { $even }. Toma cualquier moneda del equipo que más vale, y los dos extremos serán del otro equipo.
lesson-odd-loops-ask-odd = En fila, estas cinco monedas hacen perder al primer jugador. En un anillo, puedes elegir por dónde cortar.
lesson-odd-loops-cut = Para probar un corte, fusiona la fila que deja. Esta es la fila después de tomar la de { $coin }.
lesson-odd-loops-cut-worth = Tu rival gana esta fila por { $rest }. Tú ya tienes { $coin }, así que ganas por { $by }.
lesson-odd-loops-ask-lost = Entonces, ¿está a salvo el primer jugador en todos los anillos? Aquí hay uno de 15 monedas, y algunas no valen nada.
lesson-odd-loops-lost = ¡Todos los cortes pierden! El primer jugador solo se lleva { $first } y el segundo, { $second }. Así que empezar es seguro con un número par de monedas, pero no siempre con uno impar.
lesson-odd-loops-least = Nunca es peor que esto. En cualquier anillo sin monedas negativas, el primer jugador puede llevarse 4/9 del dinero.
lesson-odd-loops-credit = Peter Winkler conjeturó los 4/9. Cibulka, Kynčl, Mészáros, Stolař y Valtr lo demostraron en 2008 (arXiv 0812.4322).
lesson-odd-loops-play = Empieza Búho, y hasta a Búho se le puede dejar en 4 de 9. Busca tus jugadas en el recuadro morado. Esta vez hace las cuentas por ti.
lesson-odd-loops-alone = Por último, empiezas tú en un anillo impar que se puede ganar. Prueba un corte antes de hacerlo: fusiona la fila que le dejarías a Búho.

## Tenpenny's lessons

lesson-can-be-missing = ¿Puede tener una cara de color { $color } la moneda que falta?
lesson-color = { CAPITAL($color) }
lesson-how-many-suspects = ¿Cuántas sospechosas quedan?
lesson-suspects-left = Tacha las líneas del { $colors }. Quedan { $suspects } sospechosas.
lesson-whole-set = Todas las monedas. Las marcadas ya las has visto.
lesson-stop-title = Cuándo parar
lesson-stop-begin = Cada moneda tiene dos colores, uno en cada cara. Con tres colores hay tres monedas, y una está escondida. Tu objetivo es demostrar cuál. Toca una moneda para girarla.
lesson-stop-left-over = Has visto dos de las tres monedas. Así que falta la rojo–azul: ¡lo has demostrado!
lesson-stop-sooner = Cuantos menos giros uses, mejor. Esta es otra partida, tras un solo giro. La moneda 2 sigue sin girar.
lesson-stop-question = ¿Puedes saber ya con certeza qué moneda falta?
lesson-stop-sooner-moral = La moneda 2 muestra azul, así que no puede ser la rojo–verde. La moneda 1 tampoco lo es. Así que falta la rojo–verde, ¡y ya puedes parar!
lesson-stop-rule = Con cuatro colores hay seis monedas, y sirve el mismo truco. Busca dos colores que no muestre ninguna moneda sin girar. Si su moneda no ha aparecido, es la que falta.
lesson-stop-check = Después de cada giro, mira las monedas sin girar. Necesitas dos colores que no muestre ninguna.
lesson-stop-one-color = Las monedas sin girar muestran rojo, verde y naranja. Solo queda el azul, y necesitas dos colores. Así que gira otra moneda.
lesson-stop-check-again = Cuando encuentres dos colores así, comprueba una cosa más: que su moneda no haya aparecido ya.
lesson-stop-seen = Ninguna moneda sin girar muestra azul ni naranja, pero la azul–naranja está aquí: es la moneda 1. Así que gira otra moneda.
lesson-stop-play = Ahora juega. Gira monedas hasta que haya dos colores que no muestre ninguna moneda sin girar, y cuya moneda no haya aparecido. Entonces di cuál falta. ¡Acertar por suerte no cuenta!
lesson-example-title = La partida del inventor
lesson-example-begin = Con cinco colores hay diez monedas, y nueve están en la mesa. El inventor del juego encontró la que falta en cinco giros. Sigue sus pasos.
lesson-example-turn = Gira la moneda { $number }.
lesson-example-go-on = Ahora ve al paso siguiente.
lesson-example-pause = Para y cuenta las caras rojas que ves. Cada color está justo en cuatro monedas.
lesson-example-reds = Hay tres rojas a la vista y has encontrado la cuarta. Las cuatro están en la mesa, así que no hace falta girar las monedas 1 a 3.
lesson-example-resume = El inventor deja las monedas rojas como están y hace tres giros más.
lesson-example-end = Tras cinco giros, el inventor para. Busca dos colores que no muestre ninguna moneda sin girar, y cuya moneda no haya aparecido.
lesson-example-play = Ahora demuéstralo tú, con las monedas agitadas y lanzadas. Ve contando cada color y busca el momento de parar.
lesson-counting-title = Contar para descartar
lesson-counting-ask = Esta es una partida pequeña: cuatro colores y seis monedas, una de ellas escondida. Cada color está en tres monedas.
lesson-counting-moral = Se ven las tres caras rojas, así que todas las monedas con rojo están aquí. Lo has sabido sin un solo giro.
lesson-counting-picture = Con un dibujo es fácil contar. Cada línea es una moneda no vista. Cada punto es una moneda sin girar, junto al color que muestra. Mira lo que borra un giro.
lesson-counting-used-up = Cada punto es en realidad una de las líneas que tocan su color. Así que, si un color tiene tantos puntos como líneas, ninguna de esas líneas puede ser la moneda que falta.
lesson-counting-which = ¿Qué color tiene tantos puntos como líneas?
lesson-counting-suspects = Tacha sus líneas. Las que quedan son las sospechosas.
lesson-counting-again = Después de tachar las líneas de un color, vuelve a contar. Puede que ahora otro color tenga tantos puntos como líneas.
lesson-counting-pairs = El dibujo también dice cuándo parar. Un color sin puntos es uno que no muestra ninguna moneda sin girar. Busca una línea entre dos colores así.
lesson-counting-play = Gira monedas hasta que solo quede una sospechosa, y di cuál es. No vale la pena girar un color tachado.
lesson-rule-title = Qué moneda girar
lesson-rule-begin = Con monedas lanzadas, una regla corta te dice cuál girar. Primero, busca las sospechosas.
lesson-rule-what-count = ¿Cuál es la cuenta del { $color }?
lesson-rule-count-is = Sus líneas menos sus puntos: { $sum }.
lesson-rule-first = La regla tiene tres partes. Parte 1: { $line }
lesson-rule-second = Parte 2: { $line }
lesson-rule-third = Parte 3: { $line }
lesson-rule-which = ¿Qué color debes girar?
lesson-rule-decides = Decide la parte { $part } de la regla.
lesson-rule-another = Aquí tienes otro ejemplo.
lesson-rule-on-paper = Con monedas de verdad, el dibujo lo haces tú. Prueba en un papel: busca las sospechosas y luego usa la regla.
lesson-rule-find = Busca las sospechosas
lesson-rule-choose = Elige un color
lesson-rule-play = Ahora juega una partida entera con la regla. Con cinco colores y monedas lanzadas, ¡nadie puede hacerlo mejor de media!
lesson-rule-slip = Si te equivocas, una pista te dirá por qué.
lesson-strategy-title = La mejor estrategia
lesson-strategy-question = ¿Qué color debes girar primero?
lesson-strategy-options-common = El que más se ve
lesson-strategy-options-rare = Uno de los que menos se ven
lesson-giveaways-title = Caras que delatan
lesson-giveaways-tops = Las «caras visibles» son los colores que se ven antes de girar ninguna moneda.
lesson-giveaways-find = Cuenta las caras visibles de cada color, de más a menos, y tendrás su «patrón»: aquí, { $pattern }. Busca dos colores que no se vean.
lesson-constructor-title = La colocación más difícil
lesson-constructor-question = ¿Qué patrón es el más difícil?
lesson-constructor-play = ¿Puedes demostrar aun así qué moneda falta?

## The card

card-title = La tarjeta de { $pattern }
card-among-shown = Elige entre los colores que muestra alguna moneda sin girar.
card-among-suspects = Elige entre los colores que muestra alguna moneda sin girar y que están en una sospechosa.
card-first-line = Gira { $measure }.
card-next-line = Si hay empate, elige { $measure }.
card-measure-seen = el color que menos has visto, contando todas las caras de arriba y cada una hallada debajo
card-measure-beneath = el color que menos veces has hallado debajo
card-measure-fewest = el color que muestran menos monedas sin girar
card-measure-most = el color que muestran más monedas sin girar
card-measure-start = el color que mostraban más monedas al inicio
card-measure-partners = el color cuyos compañeros se ven, en total, en más monedas sin girar
card-measure-stranded = un color que comparta una moneda no vista con un color que no muestre ninguna moneda sin girar, si lo hay
card-free-tie = Después, vale cualquiera.
card-tip = Apunta cada moneda que gires: primero lo de arriba, luego lo de abajo.
card-suspects = Una sospechosa es una moneda que aún podría faltar.
card-partners = Los compañeros de un color están al otro extremo de las líneas que le quedan.
card-stop = Antes de cada giro, mira si puedes parar. ¿A qué colores no les queda ninguna moneda sin girar? Si dos de ellos forman una moneda que no has visto, es la que falta.
card-exceptions = Las excepciones mandan sobre esas líneas.
card-exceptions-help = Si has girado justo las monedas de un recuadro, en cualquier orden, gira el color que señala la flecha.
card-only-after = Ninguna se aplica hasta que hayas girado la { $pair }.
card-rename = { CAPITAL($colors) } pueden intercambiar sus nombres como sea: cambia { $one } por { $other } y al revés en todo un recuadro, por ejemplo, y sigue valiendo.
card-key = Mostraba { $top }, ocultaba { $under }
card-turned =
    { $count ->
        [0] El primer giro
        [one] Tras { $count } giro
       *[other] Tras { $count } giros
    }
card-expected = En el modo de Bob, cada moneda que encaja con estas caras tiene igual probabilidad de faltar. La media del juego perfecto es entonces de { $turns }.
card-clear-tops = Borrar

card-show = Ver la tarjeta
card-because-first = La tarjeta dice que gires { $measure }.
card-because-next = { CAPITAL($tied) } empatan, así que elige { $measure }.
card-because-exception = Estas monedas giradas son una de las excepciones de la tarjeta.
card-because-strayed = Un giro anterior se apartó de la tarjeta. Permitiría { $colors }, pero aquí eso tarda más de media.
card-count-seen = Veces visto
card-count-beneath = Veces hallado debajo
card-count-unturned = Monedas sin girar
card-count-start = Caras al inicio
card-count-partners = Compañeros sin girar
card-count-stranded = Comparte una así

## The inventor's questions

answers-title = Las tres preguntas del inventor
answers-intro = Bob inventó Tenpenny a principios de los años ochenta y dejó tres preguntas sobre él. Cada una tiene una respuesta exacta que puedes usar en la mesa.
answers-part-1 = 1. ¿Qué estrategia necesita menos giros?
answers-part-tops = ¿Y si las caras visibles son otras?
answers-part-2 = 2. ¿Pueden las caras visibles delatar la moneda por sí solas?
answers-part-3 = 3. ¿Cuál es el modo más difícil de colocar las monedas?
answers-part-more = ¿Y con más colores?
answers-why = La razón
answers-exactly = Las cifras exactas:
answers-print-card = Imprimir esta tarjeta
answers-play-even = Jugar en el modo de Bob
answers-play-minimax = Jugar en el modo más difícil

answers-best = Con las caras de Bob, gira { $colors } y luego sigue la tarjeta de abajo: con las monedas colocadas a su modo, la media es de { $turns }, y ninguna estrategia necesita menos.
answers-bobs-way = El «modo de Bob» es lo que él pidió suponer: cada moneda que encaja con las caras visibles tiene igual probabilidad de faltar. También tomamos como igual de probable cada forma posible de estar de las demás monedas.
answers-lost-picture = El dibujo de las caras que acompañaba a su primera pregunta se ha perdido. Tomamos estas porque abren la partida que juega justo antes.
answers-best-try = Estas son las monedas de la partida de Bob. Gira una con estrella y mira adónde lleva la tarjeta.
answers-turn-back = Dejarlas como estaban
answers-best-why = Para demostrar que falta una moneda, hay que girar todas las que muestran alguno de sus colores. Cada hallazgo debajo descarta una moneda más de ese color, así que el color menos hallado es una buena apuesta para la que falta. Y un color que muestran pocas monedas se termina pronto.
answers-best-exceptions = Esas dos líneas solas necesitan { $alone }. Una máquina probó cada giro en cada posición, y las excepciones corrigen cada punto en que las líneas fallarían. Con ellas la tarjeta necesita { $turns }, resuelvas como resuelvas los empates.
answers-chances = ¿Cuánto tardarás?
answers-chances-caption = La probabilidad exacta de cada número de giros con esta tarjeta, en el modo de Bob y echando a suertes los empates.
answers-chances-deal = Compruébalo: juega { $deals } partidas
answers-chances-dealt = Las barras finas son { $deals } partidas nuevas, jugadas con la tarjeta. Su media fue de { $turns }.

answers-pattern = Un patrón cuenta las caras visibles de cada color, de mayor a menor.
answers-other-tops = Cada patrón tiene su tarjeta. Si prefieres recordar una sola cosa, sigue siempre las dos líneas de la tarjeta de Bob: en el modo de Bob solo pierden { $loss } de media. Cada patrón cuenta tantas veces como sale al lanzar.
answers-patterns-caption = Media de giros con juego perfecto, y colores para empezar. Los patrones cuentan rojo, verde, azul, naranja y amarillo. Se omiten los que no necesitan ningún giro. Lo de Bob es 3-2-2-1-1 con el azul y el naranja intercambiados.
answers-patterns-head = Patrón
answers-patterns-first = , empezando por el { $colors }
answers-tossed = Lanzar las monedas no es del todo el modo de Bob: favorece que falten las que dejan más maneras de obtener esas caras. Con monedas lanzadas, una regla de tres líneas es la mejor para todos los patrones. Está en la lección «{ $lesson }» y en la hoja de reglas.
answers-own-tops = Coloca las caras que quieras y obtén su tarjeta
answers-pick-pattern = Empieza con un patrón

answers-giveaways = Sí: cuando dos colores no se ven en ninguna parte, falta la moneda de esos dos.
answers-giveaways-try = ¿Qué moneda falta? Gira la escondida para comprobarlo.
answers-giveaways-hidden = Girar la moneda escondida
answers-giveaways-proof = Si esa moneda estuviera en la mesa, mostraría uno de sus dos colores.
answers-giveaways-only = Nada más la delata: si alguna moneda muestra un color de la que falta, las dos podrían intercambiarse y las caras visibles serían las mismas.
answers-giveaways-chance = Así que estos son los únicos patrones, con los colores que sean. Con monedas lanzadas, su probabilidad es { $chance }.

answers-hardest = Muestra { $pattern } y deja que el azar elija lo que hay debajo: en el modo más difícil, hasta quien mejor adivina necesita { $turns } de media.
answers-die = Con un dado casi lo consigues. Tíralo en secreto y toma la colocación de ese número. Intercambia al azar los nombres de los cuatro colores que se ven dos veces, y mezcla el orden de las monedas. Para los nombres, agita antes las cuatro monedas con una cara amarilla y sácalas a ciegas: sus otros colores, en ese orden, hacen de rojo, verde, azul y naranja.
answers-hardest-hide = Esconde la { $pair }
answers-die-worth = Contra el dado, quien conoce tu método necesita { $turns } de media, solo { $loss } menos que en el modo más difícil. Sin dado, la mejor colocación única, mezclada igual, le cuesta solo { $single }.
answers-hardest-try = Estas monedas están colocadas del modo más difícil. Gíralas hasta demostrar cuál falta.
answers-hardest-again = Colocarlas otra vez
answers-mix = La mezcla exacta
answers-mix-help = El modo más difícil sortea una de estas colocaciones con su probabilidad, y luego mezcla los nombres y el orden como antes.
answers-hardest-why = Una colocación que uses siempre se puede aprender, así que debes variar. Quien adivina también puede variar, y tiene una mezcla de planes contra la que ninguna colocación, de ningún patrón, cuesta más de { $turns } de media. Tú puedes forzar esa cifra y te pueden negar más, así que nadie puede mejorar.
answers-certificate = Las dos mezclas están escritas en un certificado. Un programa aparte lo comprueba con fracciones exactas: juega la mezcla de planes contra cada colocación y prueba cada estrategia contra la tuya. La orden «tuppence tenpenny minimax» lo escribe, y «tuppence tenpenny verify» lo comprueba.

answers-more-help = Se puede jugar con cualquier número de colores, con una moneda por pareja. La media es del juego perfecto con monedas lanzadas. La última columna es el menor número de giros que alguna estrategia nunca supera, estén como estén las monedas. No es la misma estrategia que la mejor de media, que con mala suerte puede tardar más.
answers-more-average = Media de giros
answers-more-worst = Siempre bastan

## Puzzles and the sandbox

puzzles-levels-1 = Fácil
puzzles-levels-2 = Medio
puzzles-levels-3 = Difícil
puzzles-kinds-suspects = Sospechosas
puzzles-kinds-turn = Mejor giro
puzzles-title = Acertijo { $number } de { $game } · { $level }
puzzles-today = El acertijo de hoy
puzzles-question-row = Empiezas tú, y solo una moneda gana. ¿Cuál?
puzzles-question-tenpenny = Solo hay una moneda que pueda faltar. Elígela entre todas.
puzzles-question-suspects = ¿Qué monedas pueden faltar aún? Tacha las demás.
puzzles-question-turn = Estas monedas se lanzaron. ¿Qué color conviene girar ahora? Toca una moneda.
puzzles-rule = Recuérdame la regla
puzzles-check = Comprobar
puzzles-suspects-are = Las sospechosas son { $pairs }.
puzzles-play-out = Jugar la partida
puzzles-all = Todos los acertijos
puzzles-next = Siguiente acertijo
puzzles-solved = Resuelto
puzzles-find = Acertijos sin fin
puzzles-kind = Tipo
puzzles-level = Nivel
puzzles-number = Número del acertijo
puzzles-any-number = Cualquiera
puzzles-open = Abrir
fault-puzzle-number = Escribe el número del acertijo, por ejemplo 517.
typed-puzzle = Número { $number }
puzzles-bad-address = No hay ningún acertijo en esa dirección. Revisa el tipo, el nivel y el número.
sandbox-title = Taller
sandbox-open = Crea tu propia fila
sandbox-add = Añade una moneda
sandbox-change = Cambia la moneda { $place } por:
sandbox-type = O escribe cantidades
sandbox-add-typed = Añadir
sandbox-change-typed = Cambiar la moneda { $place }
sandbox-move-back = Mover la moneda un lugar atrás
sandbox-move-on = Mover la moneda un lugar adelante
sandbox-remove = Quitar la moneda
sandbox-clear = Vaciar
sandbox-share = Compartir estas monedas
sandbox-how = Arrastra una moneda para moverla. Tócala para cambiarla o quitarla.
sandbox-keys = Con teclado, Intro elige una moneda, Mayús con ← o → la mueve y Supr la quita.
sandbox-play-first = Jugar contra Búho
sandbox-play-second = Que empiece Búho
sandbox-challenges = Retos
sandbox-challenge-second-wins = Crea una fila en la que gane el segundo jugador.
sandbox-challenge-greedy-loses = Crea una fila en la que quien empieza pueda ganar, pero Cerdito pierda si empieza él.
sandbox-challenge-equal-parity = Crea una fila en la que los lugares pares e impares valgan igual, pero aun así gane el primer jugador.
sandbox-challenge-small-opening = Crea un anillo en el que tomar la moneda mayor sea un error.
sandbox-challenge-lost-loop = Muy difícil: crea un anillo en el que pierda el primer jugador.
sandbox-empty = La mesa está vacía. Añade una moneda.
sandbox-result =
    { $result ->
        [win] Con juego perfecto, el primer jugador gana por { $by }.
        [loss] Con juego perfecto, el segundo jugador gana por { $by }.
       *[draw] Con juego perfecto, hay empate.
    }
sandbox-solved = ¡Lo has logrado!
sandbox-needs-row = Este reto pide una fila, no un anillo.
sandbox-needs-loop = Este reto pide un anillo, no una fila.
sandbox-negative-coin = En un reto, ninguna moneda puede ser menor que cero.
sandbox-odd-count = Este reto pide un número par de monedas.
sandbox-sums-differ = Aún no: los lugares impares suman { $odd } y los pares, { $even }.
sandbox-greedy-does-not-lose = Aún no: Cerdito siempre toma el extremo mayor, y aquí no pierde.
sandbox-largest-is-best = Aún no: ninguna jugada es mejor que la moneda mayor.

## Printing

print-title = Para imprimir
print-kind = Hoja
print-kinds-labels = Etiquetas
print-kinds-rules = Reglas
print-kinds-cards = Tarjetas de Tenpenny
print-kinds-grids = Tablas
print-kinds-puzzles = Acertijos
print-kinds-plan = Fichas de clase
print-first = Número del primer acertijo
print-others = Otros acertijos
print-pages = Páginas
print-pages-both = Ambas
print-pages-sheet = Preguntas
print-pages-key = Soluciones
print-print = Imprimir
print-paper = Todas las hojas caben en A4 y Carta. Imprime al 100 % o a «tamaño real». Guarda una hoja en marcadores para recuperarla.
print-again = Para volver a imprimirla: { $way }
print-name = Nombre
print-key-title = Soluciones: { $title }
print-labels-size = Para esta moneda
print-labels-title = Fabrica tu propio Tenpenny
print-labels-find = Busca { $coins } monedas de { $coin } y recorta las etiquetas.
print-labels-stick = Cada recuadro es una moneda. Pega una etiqueta en cada cara.
print-labels-check = Comprueba que no hay dos iguales. ¡Esconde una y lanza las demás!
print-labels-pair = { CAPITAL($pair) }
print-labels-ruler = Impresa al 100 %, esta barra mide 100 mm, y cada etiqueta, { $diameter } mm de diámetro.
print-rules-title = Cómo jugar y cómo ganar
print-rules-tenpenny = Tenpenny: qué moneda lanzada girar
print-rules-even = Para la pregunta del inventor, imprime «{ $sheet }».
print-rules-toss = Esta regla es para monedas lanzadas. Con tres a cinco colores es el juego perfecto desde el primer giro. Con cinco, la media es de { $turns }.
print-rules-picture = El dibujo
print-rules-row = Fila: gana con la fusión
print-rules-peak = Un pico tiene dos vecinas y ninguna vale más.
print-cards-title = Tenpenny: el juego perfecto en una tarjeta
print-cards-help = El orden de las caras da igual. Si las tuyas forman este patrón con otros colores, empareja cada uno con un color de aquí que se vea las mismas veces.
print-cards-which = Caras visibles
print-cards-bobs = Las de Bob
print-cards-own = Otras
print-cards-all = Todos los patrones

print-grids-title = Tablas de Tenpenny
print-grids-help = Tacha cada moneda que encuentres o descartes. La última que quede es la que falta.
print-grids-game = Partida { $number }
print-grids-turns = Giros
print-grids-missing = Falta
print-puzzles-title = Acertijos de { $game } · { $level }
print-puzzles-number = Acertijo { $number }
print-plan-title = { $plan } · { $tier }
print-help-row = Dos jugadores toman por turnos una moneda de un extremo. Gana el montón que más vale. Empiezas tú, y tu rival nunca se equivoca.
print-help-loop = Empiezas tú, con cualquier moneda del anillo. Luego se toma por turnos una de un extremo. Gana el montón que más vale, y tu rival nunca se equivoca.
print-help-puzzles = En cada acertijo, rodea la única primera moneda que gana y explica por qué.
print-help-teams = Los lugares impares (cuadrados) son un equipo, y los pares (círculos), el otro.
print-help-fusion = { print-rules-peak } Fusiona las tres en una pieza: suma las vecinas y resta el pico. Cuando no queden picos, toma el extremo que vale más. Reparte las piezas, de más a menos valor, para ver quién gana.
print-help-turned = Las monedas con dos colores ya se han girado; de las demás solo se ve una cara.
print-help-tenpenny = En la escalera con todas las monedas, rodea la única que puede faltar. Explica cómo lo sabes.
print-help-suspects = En la escalera con todas las monedas, tacha las que tienen que estar en la mesa y rodea todas las que aún pueden faltar. Explica cómo has contado.
print-help-turn = Las monedas se lanzaron. Rodea el color que conviene girar ahora. Una línea es una moneda no vista, y un punto, una sin girar.
print-help-stop = La escalera muestra todas las monedas, y una de ellas está escondida.
task-number = Tarea { $number }
task-your-own = Inventa uno
task-piles = Suma cada montón. ¿Cuál vale más?
task-first = Rodea la moneda que debes tomar primero. Juega la partida y suma los dos montones.
task-explain = ¿Qué extremo debes tomar? Explica qué sale mal si tomas el otro.
task-winner = ¿Quién gana esta fila y por cuánto? Explica cómo lo sabes.
task-teams = Suma cada equipo. ¿Qué extremo tomas para llevarte el que más vale?
task-proof = ¿Qué equipo vale más? Explica por qué tu rival no puede impedir que te lo lleves entero.
task-beat = Con el equipo que más vale, ganas por { $by }. Busca una forma segura de ganar por más y explícala.
task-peak = ¿Quién gana y por cuánto? Explica por qué, en toda fila a, b, c donde b es la mayor, tu ventaja es a − b + c.
task-fuse = Fusiona los picos. ¿Qué extremo debes tomar y cómo acabará la partida?
task-cut = En un anillo empiezas por cualquier moneda, y queda una fila. Busca la mejor moneda. Explica por qué la mayor es peor.
task-design-trap = Inventa una fila de { $count } monedas en la que el extremo mayor pierda y el menor gane. Pruébala con alguien.
task-design-second = Inventa una fila de { $count } monedas en la que gane el segundo jugador. Muestra por qué.
task-design-evens = Inventa una fila de { $count } monedas en la que los lugares pares valgan más. Úsala para ganar a alguien.
task-design-equal = Inventa una fila de { $count } monedas en la que los lugares pares e impares valgan igual, pero ganes tú.
task-design-loop = Inventa un anillo de { $count } monedas en el que empezar por la mayor sea un error.
task-stop = ¿Puedes dejar de girar? Si es así, ¿qué moneda falta? Explica cómo lo sabes.
task-suspects = ¿Qué monedas pueden faltar aún? Explica por qué las demás tienen que estar en la mesa.
task-design-stop = Inventa una mesa de { $count } monedas en la que puedas parar con dos aún sin girar. Pruébala con alguien.
task-design-tops = Inventa una mesa de { $count } monedas cuyas caras de arriba delaten la que falta, sin girar ninguna.
key-piles =
    { $richer ->
        [odd] Vale más el montón de la izquierda: { $odd } frente a { $even }.
        [even] Vale más el montón de la derecha: { $even } frente a { $odd }.
       *[neither] Cada montón vale { $odd }.
    }
key-teams =
    { $richer ->
        [odd] Los lugares impares suman { $odd } y los pares, { $even }. Empieza por la izquierda y sigue con los impares.
        [even] Los lugares impares suman { $odd } y los pares, { $even }. Empieza por la derecha y sigue con los pares.
       *[neither] Los lugares impares suman { $odd }, y los pares también.
    }
key-proof = Tras tu jugada, los dos extremos son del otro equipo. Cualquiera de ellos destapa una de las tuyas, y así hasta el final.
key-beat = Vuelve a sumar los equipos en cada turno, y cambia si ahora vale más el otro.
key-peak = Tomes el extremo que tomes, tu rival toma la del medio y tú te llevas el otro extremo.
key-line = El juego perfecto sigue este orden: { $coins }.
key-fused = Fusionada, de izquierda a derecha, la fila es: { $pieces }.
key-shared = Reparto:
key-other-end =
    { $where ->
        [left] Empezando por la de { $amount } de la izquierda
       *[right] Empezando por la de { $amount } de la derecha
    } { $result ->
        [win] solo ganarías por { $by }.
        [loss] perderías por { $by }.
       *[draw] empatarías.
    }
key-other-place =
    { $result ->
        [win] Con la de { $amount } del lugar { $place } solo ganarías por { $by }.
        [loss] Con la de { $amount } del lugar { $place } perderías por { $by }.
       *[draw] Con la de { $amount } del lugar { $place } empatarías.
    }
key-design = Hay muchas soluciones, y esta es una.
key-design-check = Para comprobar otra, ve a { sections-learn } › { $sandbox }.
key-not-yet = Todavía no.
key-design-tenpenny = Para comprobar otra, colócala con monedas de verdad. Ninguna moneda sin girar puede mostrar un color de la escondida.

## Lesson plans

plan-intro = Cada plan es una sesión, con preguntas para la clase, fichas de tres niveles y trabajo para asignar.
plan-which = Sesión
plan-age = { $age } años
plan-for = Unos { $age } años · { $minutes } minutos
plan-minutes = { $from }–{ $to } min
plan-play = Jugar contra { $name }
plan-tier-support = Refuerzo
plan-tier-core = Básica
plan-tier-extension = Ampliación
plan-aims = Objetivos
plan-ready = Material
plan-ready-screen = Una pantalla que vea toda la clase, con el enlace de cada paso abierto en una pestaña. Imprime este plan para ti, porque trae las respuestas.
plan-ready-sheets = Una ficha de refuerzo, básica o de ampliación por alumno, y las soluciones para ti.
plan-ready-work = Si los alumnos tienen dispositivos, el trabajo, repartido de antemano.
plan-game = Dos jugadores toman por turnos una moneda de un extremo de una fila. Cuando no queda ninguna, gana el montón que más vale.
plan-set-work = Asignar el trabajo
plan-ask = Pregunta
plan-listen = Se espera
plan-next = Otro día
plan-sheets = Fichas
plan-sheets-do = Reparte las fichas y lee con la clase la primera tarea. Quien se atasque puede jugar la fila en pareja. Pide que digan cada explicación en voz alta antes de escribirla.
plan-sheets-ask = Si tomas esa, ¿qué hará tu rival?
plan-sheets-listen = La mejor respuesta del rival, y no la que el alumno desea.
plan-work = Trabajo individual
plan-work-do = Los alumnos empiezan el trabajo y, si hace falta, lo acaban más tarde. Sus entregas te muestran en «Clase» quién necesita ayuda. Sin dispositivos, las parejas intercambian lo que han inventado y lo prueban.
plan-7-title = Mira antes de elegir
plan-7-aims = Sumar monedas contando hacia delante. Anticipar una jugada. Explicar una elección con «si» y «entonces».
plan-7-ready = Seis monedas variadas por pareja: de verdad, de plástico o de papel.
plan-7-start = La clase contra Rana
plan-7-start-do = Explica las reglas y abre la partida. En cada turno, la clase vota izquierda o derecha y suma en voz alta la moneda nueva a su montón.
plan-7-start-ask = ¿Cómo se puede sumar rápido la moneda nueva?
plan-7-start-listen = Empezar por el número mayor y seguir contando, de diez en diez y de cinco en cinco si se puede.
plan-7-pairs = Juego por parejas
plan-7-pairs-do = Las parejas mezclan sus monedas, las ponen en fila y juegan. Cada cual suma su montón y comprueba el otro. Luego cambia quién empieza.
plan-7-pairs-ask = ¿Cómo eliges qué extremo tomar?
plan-7-pairs-listen = La mayoría dirá «tomo el mayor». Anótalo como la regla de la clase y no lo corrijas todavía.
plan-7-teach = Salta la trampa
plan-7-teach-do = Abre la lección y deja que la clase vote antes de tocar. Pide a dos alumnos que representen cada opción con monedas. Luego, a ganar a Búho entre todos.
plan-7-teach-ask = ¿Cómo deberíamos cambiar nuestra regla?
plan-7-teach-listen = Mirar antes la moneda de detrás: «Si yo tomo esta, entonces tú puedes tomar esa».
plan-7-end = Compartimos las trampas
plan-7-end-do = Dibuja en la pizarra las filas de dos o tres alumnos y somete cada una a votación. Luego crea la fila en la pantalla, que muestra el mejor extremo.
plan-7-end-ask = ¿El extremo mayor es siempre el malo?
plan-7-end-listen = No. Muchas veces es el bueno. Depende de lo que destape.
plan-10-title = Cómo no perder nunca
plan-10-aims = Sumar y comparar cantidades. Usar pares e impares para hallar una estrategia. Explicar por qué funciona siempre y descubrir dónde deja de funcionar.
plan-10-ready = Seis monedas variadas por pareja y una tira de papel con lugares numerados del 1 al 6.
plan-10-start = ¿Podemos ganar a Cebra?
plan-10-start-do = Explica las reglas y abre la partida. Empieza Cebra, y la clase vota sus propias jugadas. Perderá. Anota los lugares que toma Cebra, contando desde la izquierda.
plan-10-start-ask = ¿Qué tienen en común los lugares de Cebra?
plan-10-start-listen = Todos son pares. Cebra lo planeó desde el principio.
plan-10-pairs = Intenta impedirlo
plan-10-pairs-do = Las parejas ponen sus monedas en la tira. El primer jugador intenta llevarse los lugares 1, 3 y 5, y el otro intenta impedirlo. Luego cambian y prueban con 2, 4 y 6.
plan-10-pairs-ask = ¿Alguien ha parado al primer jugador? ¿Qué quedaba para elegir?
plan-10-pairs-listen = No se puede. Los dos extremos eran siempre pares, o siempre impares.
plan-10-teach = Del truco a la demostración
plan-10-teach-do = Abre la lección y pide que cada pareja acuerde su respuesta antes de tocar. Anota el razonamiento con las palabras de los alumnos. Luego úsalo para ganar a Búho.
plan-10-teach-ask = ¿Funcionaría con 100 monedas? ¿Cómo puedes saberlo sin probar?
plan-10-teach-listen = Sí. Un extremo es impar y el otro par, así que elijo mi equipo. Tú solo puedes tomar del otro, y eso vuelve a destapar el mío. Si los equipos valen igual, al menos empato.
plan-10-end = Dónde falla
plan-10-end-do = Abre la lección y somete a votación quién gana con cinco monedas.
plan-10-end-ask = ¿Qué paso de nuestra demostración falla?
plan-10-end-listen = Los dos extremos son impares, así que el primer jugador no puede elegir equipo. Tras una jugada queda una fila par, y el truco pasa al segundo.
plan-14-title = Un método de juego perfecto
plan-14-aims = Sustituir una búsqueda por un algoritmo. Calcular con números negativos. Razonar con letras y distinguir un indicio de una demostración.
plan-14-ready = Papel de borrador para cada pareja.
plan-14-start = Retamos a Búho
plan-14-start-do = Explica las reglas y abre la partida. Búho nunca se equivoca, pero esta fila se puede ganar. La clase vota cada jugada.
plan-14-start-ask = ¿De cuántas formas se pueden jugar seis monedas? ¿Y 50?
plan-14-start-listen = Cada jugada, salvo la última, tiene dos opciones: 2⁵ = 32, y 2⁴⁹. Probarlas todas es inviable, así que hace falta un método.
plan-14-pairs = Solo tres monedas
plan-14-pairs-do = Las parejas escriben filas de tres números con el mayor en medio y las juegan. Anotan el total del primer jugador menos el del segundo.
plan-14-pairs-ask = Llamemos a la fila a, b, c. ¿Puedes predecir el resultado?
plan-14-pairs-listen = Es a − b + c, se empiece por donde se empiece. Así que las tres son como una sola moneda, que puede ser negativa.
plan-14-teach = La fusión
plan-14-teach-do = Sigue la lección; los alumnos hacen antes cada fusión en papel. Para cuando la clase haya ganado a Búho con la fila de la partida inicial.
plan-14-teach-ask = ¿Por qué tienen que acabarse las fusiones? ¿Hemos demostrado que dan la mejor jugada?
plan-14-teach-listen = Cada fusión acorta la fila en dos. Solo lo hemos demostrado con tres monedas: que funciona dentro de cualquier fila es un teorema, que damos por cierto.
plan-14-end = Un indicio no demuestra
plan-14-end-do = Abre la lección. En un anillo, la primera jugada toma cualquier moneda. Haz una votación antes de cada respuesta y termina tras el anillo de 15 monedas.
plan-14-end-ask = El primer jugador ganó nuestros anillos pequeños. ¿Por qué eso no demostraba nada?
plan-14-end-listen = Los ejemplos no abarcan todos los anillos, y basta un contraejemplo. Para los anillos pares tenemos un razonamiento, así que ahí hay certeza.
plan-tenpenny-title = Tenpenny: ¿cuándo puedes estar seguro?
plan-tenpenny-aims = Enumerar todos los pares con orden. Distinguir adivinar de demostrar. Razonar a partir de lo imposible y decir cuándo hay pruebas suficientes para parar.
plan-tenpenny-ready = Por pareja: seis monedas iguales, las etiquetas de cuatro colores ya recortadas, pegamento, un vaso y una hoja de tablas. Para la ficha más difícil, un juego de diez monedas de cinco colores.
plan-tenpenny-game = Cada moneda tiene un par de colores distinto, uno en cada cara. Se esconde una y se lanzan las demás. Se giran de una en una, para demostrar cuál falta con los menos giros posibles.
plan-tenpenny-start = Fabricar las monedas
plan-tenpenny-start-do = Nombra los cuatro colores y haz la pregunta de abajo antes de repartir nada. Luego las parejas pegan sus etiquetas y comprueban que no hay dos monedas iguales.
plan-tenpenny-start-ask = Cada moneda tiene dos colores distintos. ¿Cuántas salen con cuatro colores? ¿Cómo sabes que están todas?
plan-tenpenny-start-listen = Seis: tres con rojo, dos más con verde y una más con azul. Rojo–verde y verde–rojo son la misma moneda. Cada color está en tres monedas.
plan-tenpenny-pairs = ¿Adivinar o saber?
plan-tenpenny-pairs-do = Un alumno esconde una moneda bajo el vaso y lanza las demás. El otro las gira de una en una, las tacha en una tabla y las aparta. Solo puede decir cuál falta si sabe explicar por qué. Luego cambian.
plan-tenpenny-pairs-ask = ¿Alguien lo supo antes de girar las cinco? ¿Era seguro, o fue suerte?
plan-tenpenny-pairs-listen = Una razón que use la cara de arriba, como «La última muestra rojo, así que no puede ser la azul–naranja». Acertar sin razón es solo suerte.
plan-tenpenny-teach = Cuándo parar
plan-tenpenny-teach-do = Abre la lección y pide que voten «parar» o «seguir» antes de tocar. Anota la regla: busca dos colores que no muestre ninguna moneda sin girar y cuya moneda no haya aparecido. Luego dibuja estas monedas en la pizarra.
plan-tenpenny-teach-ask = No hemos mirado debajo de todas. ¿Por qué la que falta no puede estar entre ellas?
plan-tenpenny-teach-listen = Cayera como cayera, mostraría uno de sus dos colores. Ninguna moneda sin girar lo hace, y no es de las que giramos, así que no está en la mesa.
plan-tenpenny-sheets = Fichas
plan-tenpenny-sheets-do = Reparte las fichas y lee con la clase la primera tarea. Primero tachan en la escalera las monedas giradas. Pueden probar lo que inventen con sus propias monedas.
plan-tenpenny-sheets-ask = ¿Qué colores no muestra ninguna moneda sin girar? ¿Ha aparecido su moneda?
plan-tenpenny-sheets-listen = Las dos comprobaciones. El fallo habitual es encontrar dos colores así y nombrar una moneda que ya se ha visto.
plan-tenpenny-end = Saber sin mirar
plan-tenpenny-end-do = Dibuja estas caras en la pizarra. Las parejas intentan colocarlas con sus monedas y dicen cuál les sobra.
plan-tenpenny-end-ask = ¿Vale la pena girar aquí una moneda roja?
plan-tenpenny-end-listen = No. Las tres monedas con rojo ya están en la mesa, así que no nos diría nada de la escondida. Contar ahorra giros.

## Set work and results

class-title = Asignar trabajo y ver resultados
class-step-1 = Elige lecciones, acertijos y partidas.
class-step-2 = Repártelos. Cada alumno escribe su nombre, hace las tareas y entrega un archivo o un código.
class-step-3 = Trae aquí las entregas y mira cómo le ha ido a la clase.
class-new = Crear un trabajo
class-resume-draft = Seguir con tu borrador
class-kept = Trabajos que has asignado
class-untitled = Trabajo
class-task-count =
    { $count ->
        [one] { $count } tarea
       *[other] { $count } tareas
    }
class-hand-in-count =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }
class-hand-out = Repartir
class-results = Resultados
class-back = Atrás
class-open = Abrir entregas o un trabajo creado en otro sitio
class-open-note = Suelta aquí los archivos de los alumnos o la página que repartiste.
class-choose-files = Elegir archivos
class-paste = O pega códigos o enlaces. No importa que haya otro texto entre ellos.
class-read-pasted = Leer los códigos
class-limits = Límites de un trabajo: { $tasks } tareas, { $coins } monedas por partida, { $pupils } alumnos y { $name } caracteres por nombre.
class-settings = Ajustes
class-work-title = Título
class-coins = Monedas
class-coins-us = EE. UU.
class-coins-uk = Libras y peniques
class-coins-euro = Euros
class-coins-note = Cada partida conserva las monedas con las que se añadió.
class-language = Idioma
class-language-own = El de cada alumno
class-adding = Práctica de sumas: cada alumno suma su montón
class-hints = Se permiten pistas
class-tasks = Tareas
class-tasks-so-far =
    { $count ->
        [0] Añade al menos una tarea.
       *[other] Tareas añadidas: { $count }, de un máximo de { $most }.
    }
class-add-stages = Lecciones y etapas
class-add-stages-note = Una etapa de acertijos añade tres tareas. Todos reciben las mismas monedas.
class-no-room = Tareas elegidas: { $count }. Solo hay sitio para { $room }.
class-add-puzzles = Acertijos
class-add-row = Una partida de Fila
class-add-tenpenny = Una partida de Tenpenny
class-add-code = Una partida, por su código
class-add-code-note = Los alumnos siguen desde donde esté la partida. Una partida terminada se asigna desde el inicio.
class-add = Añadir al trabajo
class-puzzle-count = Cuántos
class-puzzle-first = Desde el acertijo número
class-task-earlier = Subir la tarea { $number }
class-task-remove = Quitar la tarea { $number }
class-task-lesson = Lección: { $title }
class-task-tenpenny =
    { $count ->
        [one] Tenpenny con { $count } color
       *[other] Tenpenny con { $count } colores
    }
class-task-numbered = { $number }. { $title }
class-finish = Repartirlo
class-hand-out-title = Repartir: { $title }
class-as-link = Como enlace
qr-work = Código QR que abre este trabajo
qr-work-too-long = Este trabajo es demasiado largo para un código QR. Usa el enlace o la página, o pon menos partidas.
class-projector = Verlo en grande, para proyectar
class-as-page = Como archivo
class-as-page-note = Da a los alumnos este único archivo, por una carpeta compartida o la plataforma del centro. Se abre en el navegador de un ordenador, sin internet. Para iPads y teléfonos, usa un enlace.
class-not-hosted = Para tener enlace y código QR, pon Tuppence en la web de tu centro y ábrelo desde allí.
class-as-code = Como código
class-as-code-note = Los alumnos que tengan Tuppence pueden pulsar «{ $button }» y pegar esto.
class-work-code = Código del trabajo
class-try = Probarlo como alumno
class-copy = Asignar una copia o cambiarlo
class-results-title = Resultados: { $title }
class-collect = Añadir entregas
class-collect-note = Suelta aquí a la vez todos los archivos de los alumnos.
class-collect-here = Añadir el trabajo hecho en este dispositivo
class-done-apart = Si los alumnos usaron la página repartida en este dispositivo, puede que su trabajo no aparezca aquí: algunos navegadores, como Firefox, guardan aparte lo de cada archivo. Abre esa página y pulsa «{ $screen }» y luego «{ $button }».
class-arrived-one = Ha llegado la entrega de { $name }.
class-arrived =
    { $count ->
        [0] No se ha añadido nada nuevo.
        [one] Se ha añadido { $count } entrega.
       *[other] Se han añadido { $count } entregas.
    }
class-repeats =
    { $count ->
        [one] { $count } era de un alumno que ya había entregado. Solo cuenta la última.
       *[other] { $count } eran de alumnos que ya habían entregado. Solo cuenta la última de cada uno.
    }
class-left-out = Sin contar: { $count }
class-left-out-clear = Vaciar esta lista
class-from-line = línea { $line } del texto pegado
class-from-text = El texto pegado
class-bad-link = La entrega de este enlace no se ha contado.
class-missing-title = Trabajo que no está en este navegador
class-missing = Este trabajo se creó en otro navegador o se ha borrado. Trae su página, su código o el archivo de cualquier alumno.
class-missing-waiting = Han llegado entregas, pero para corregirlas hace falta el trabajo. Trae su página, su código o el archivo de cualquier alumno.
class-no-such-hand-in = Esa entrega no está guardada en este navegador.
class-csv = Guardar para hoja de cálculo (CSV)
class-mistakes = Los errores más frecuentes
class-pupil-count =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
class-grid = Resultados de cada alumno
class-grid-note = Pulsa un resultado para ver qué hizo el alumno. Una jugada débil es la que el juego perfecto habría mejorado.
class-not-proof = Las partidas, las sumas y los acertijos se corrigen repitiendo las jugadas y respuestas de cada alumno. Un código no impide hacer trampa: un alumno puede volver a empezar o buscar ayuda en otro sitio.
class-pupil = Alumno
class-done = Tareas hechas
class-sums = Sumas bien a la primera
class-helped = Partidas con ayuda
class-out-of = { $part } de { $all }
class-questions-right = { $part } de { $all } bien
class-sums-right = sumas: { $part } de { $all }
class-weak-moves =
    { $count ->
        [0] juego perfecto
        [one] { $count } jugada débil
       *[other] { $count } jugadas débiles
    }
class-help-hints = pistas
class-help-undo = deshacer
class-help-replayed = otro intento
class-outcome-untouched = Sin empezar
class-outcome-begun = Sin terminar
class-outcome-finished = Terminada
class-outcome-right = Bien
class-outcome-wrong = Mal
class-outcome-won = Ganó
class-outcome-short = Ganó, sin llegar a la meta
class-outcome-drew = Empató
class-outcome-lost = Perdió
class-outcome-proven = Demostrado
class-outcome-lucky = Por suerte
class-mistake-greedy = Tomar la moneda mayor cuando era mejor una más pequeña.
class-mistake-weak-opening = Abrir el anillo por un mal lugar.
class-mistake-weak-end = Tomar el peor extremo, aunque su moneda no era mayor.
class-mistake-slow-turn = Girar un color que informa menos que otro.
class-mistake-needless-turn = Seguir girando cuando ya estaba demostrado qué moneda faltaba.
class-mistake-early-guess = Elegir una moneda antes de demostrar que faltaba.
class-mistake-seen-coin = Elegir una moneda que ya se había visto en la mesa.
class-mistake-ruled-out = Elegir una moneda que se descarta contando.
class-mistake-missed-suspect = Tachar una moneda que aún podía faltar.
class-mistake-sum-low = Dar un resultado demasiado bajo en una suma.
class-mistake-sum-high = Dar un resultado demasiado alto en una suma.
class-mistake-question = Fallar al primer intento una pregunta de una lección.
class-attempt-title = { $name } · { $task }
class-you-is-pupil = En la partida de abajo, «Tú» es este alumno.
class-missed-sum = Para { $sum }, la primera respuesta fue { $typed }.
class-delete-hand-in = Quitar a este alumno
class-delete-hand-in-warning = Se quitará de estos resultados toda la entrega de { $name }.
class-delete-work = Borrar este trabajo
class-delete-work-warning = Este trabajo y todas sus entregas se borrarán de este navegador. No se puede deshacer.
class-csv-badge = Insignia
class-csv-sums = Sumas respondidas
class-csv-questions-right = Preguntas bien a la primera
class-csv-questions = Preguntas respondidas
class-csv-moves = Jugadas
class-csv-weak-moves = Jugadas débiles
class-csv-help = Ayuda usada
class-csv-mistakes = Errores
work-welcome =
    { $count ->
        [one] Tu profe te ha puesto { $count } tarea.
       *[other] Tu profe te ha puesto { $count } tareas.
    }
work-name = Tu nombre
work-start = Empezar
work-earlier = ¿Ya has estado aquí?
work-earlier-note = Pulsa tu nombre para seguir o para entregar.
work-is-this-you = ¿Eres tú?
work-is-this-you-note = Alguien con este nombre ya ha empezado. Si ves tu dibujo, púlsalo.
work-someone-new = No, soy otra persona
work-save-all = Guardar todas las entregas en un archivo
work-progress = Hechas: { $part } de { $all }
work-task-done = Hecha
work-go-on = Ir a la tarea { $number }
work-tasks = Todas las tareas
work-next-task = Siguiente tarea
work-hand-in = Entregar
work-rename = Cambiar mi nombre
work-rename-note = Si eres otra persona, cierra esto y pulsa «{ $button }».
work-rename-save = Guardar mi nombre
work-next-pupil = Siguiente alumno
work-not-me = No soy yo
work-back-to = Volver a tu trabajo: { $title }
work-bad-link = Esto no abre ningún trabajo. Pídeselo otra vez a tu profe.
work-hand-in-title = Entrega de { $name }
work-all-done = Has hecho todas las tareas.
work-some-done = Tareas hechas: { $part } de { $all }. Puedes entregar ahora, y otra vez más tarde.
work-hand-in-note = Tu profe te dirá de qué forma entregar.
work-show = Enséñale esto a tu profe
qr-hand-in = Código QR de tu entrega
qr-hand-in-too-long = Tu entrega es demasiado larga para un código QR. Usa el archivo o el código.
work-send = O envíala
work-save = Guardar como archivo
work-code = Código de tu entrega
work-file-note = Trabajo entregado desde Tuppence. Para corregirlo, abre Tuppence, ve a «Clase» y suelta allí este archivo.
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - entregas
fault-name-empty = Primero escribe tu nombre.
fault-class-text-long = Es demasiado largo.
fault-class-text-control = Usa una sola línea de texto normal.
fault-class-size = Son más alumnos de los que admite un trabajo. No se ha añadido ninguno de estos.
fault-work-tasks = Son más tareas de las que admite un trabajo.
fault-work-task = Esto no es una lección, un acertijo ni una partida.
fault-work-coins = Esta partida tiene demasiadas monedas para un trabajo.
fault-work-no-moves = En esta partida adivina la máquina, así que el alumno no tendría nada que hacer.
fault-work-language = No se conoce ese idioma.
fault-work-none = Aquí no hay ningún código de trabajo.
fault-work-damaged = Falta parte del código del trabajo o se ha cambiado.
fault-work-version = Este trabajo necesita un Tuppence más reciente.
fault-hand-in-none = No contiene ninguna entrega.
fault-hand-in-damaged = Falta parte de su código o se ha cambiado. Pídelo otra vez.
fault-hand-in-version = Necesita un Tuppence más reciente.
fault-hand-in-other-work = Es de otro trabajo.
fault-hand-in-answer = No se ha podido añadir a tu entrega. Recarga la página.
