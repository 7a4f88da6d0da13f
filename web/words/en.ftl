### The page's words, in Fluent (https://projectfluent.org). docs/translating.md says how to
### translate them.

## The language itself

# Its own name for itself, as the menu shows it.
language-name = English
# The BCP 47 tag that chooses its plurals, lists and decimal mark.
language-tag = en-GB
# ltr or rtl.
language-direction = ltr
language-menu = Language
# Shown on every screen, in every language but English.
language-unchecked = This translation was made by an AI model, and has not been checked by native speakers.

## Colours. A mark is drawn on every coin: one or two characters, and no two alike.

color-R = red
color-G = green
color-B = blue
color-O = orange
color-Y = yellow
color-P = purple
color-W = white
mark-R = R
mark-G = G
mark-B = B
mark-O = O
mark-Y = Y
mark-P = P
mark-W = W
# A coin with a colour on each face. Other messages get this as $pair.
pair = { $first }–{ $second }

## Numbers, and joining things up

amount-us = { $count }¢
amount-uk = { $count }p
amount-euro = { $count }c
# From 100, an amount is written in the large unit, as £1.20 is, unless its set has a message here.
amount-large-us = { amount-us }
chance-certain = certain
chance-odds = { $times } in { $of }
turns-whole =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
# Such as 5.41 turns (649/120). $count is $about as a number, for languages that need a plural form.
turns-about =
    { $count ->
       *[other] { $about } turns ({ $exact })
    }
# Two whole sentences, each with its own full stop.
two-sentences = { $first } { $second }
# Two parts of a spoken label.
two-phrases = { $first }. { $second }

## Every screen

product = Tuppence
tab-title = { $screen } · Tuppence
cannot-start = Tuppence cannot start here. On an iPad or a phone, or in a preview, open it from a website instead: ask your teacher for the link. On a computer, save this file and open it in Safari 14.1, Chrome 88 or Firefox 78, or newer, with JavaScript and WebAssembly allowed.
# Above that message, in a page that was saved from a website.
cannot-start-link = Open this on the website

sections-row = Row
sections-tenpenny = Tenpenny
sections-learn = Learn
sections-class = Class
sections-print = Print

dark-colors = Dark colours
close = Close
fewer = Fewer
more = More
working = Working it out…
read-aloud = Read aloud
bad-address = There is nothing at that address. Please check it, or choose from here.
storage-blocked = This browser is not keeping your work. It will be lost if you reload or close this tab.
storage-full = This browser has no room to keep your work. It will be lost if you reload or close this tab.
storage-seen = I have read this

home-title = Two little games for a pocketful of coins
home-row = Take a coin from either end. Can you finish with the richer pile?
home-tenpenny = One penny is missing. How few must you turn over to know which?
home-play = Play
home-teachers = For teachers
home-teachers-note = It is all in this one file. There are no accounts, and nothing is sent anywhere.
home-class = Set work and see results
home-plans = Lesson plans
home-print = Things to print

about-title = About Tuppence

about-paragraphs-1 = This one page holds both games and the solver behind every hint. It sends nothing anywhere.
about-paragraphs-2 = Row is a puzzle from Peter Winkler’s Mathematical Puzzles: A Connoisseur’s Collection, and was once an applet on cut-the-knot.org.
about-paragraphs-3 = Tenpenny dates from the early 1980s, and appeared in Michael Keller’s World Game Review. Its inventor, Bob, describes it on his Game Ideas pages.
about-download = Save Tuppence as one file, for a computer
keeping-title = What is kept here
keeping-here = Games, work, names and results are kept in this browser only. Nothing is sent anywhere.
keeping-nothing = This browser is not keeping new games, work, names or results. Save a backup before you close or reload this tab.
keeping-apart-file = In Chrome, all Tuppence files share what is kept. In Firefox each keeps its own, and so does each page that you hand out.
keeping-apart-site = A page that you hand out as a file keeps its own, and so does the app on an iPad’s home screen.
keeping-not-lasting = This browser may delete your results without asking. Safari does so after seven days of use without a visit here. Save a backup after marking, and before a holiday.
backup-save = Save a backup
backup-restore = Restore a backup
# The start of the file's name; the date follows.
backup-name = Tuppence backup
# $file is a file's name, in quotation marks.
backup-file-restored = { $file } has been added to what was here.
backup-file-other = { $file } is not a Tuppence backup. Nothing was changed.
backup-file-too-new = { $file } needs a newer Tuppence. Nothing was changed.
backup-file-damaged = { $file } is cut short or damaged. Nothing was changed. Try another copy of it.

erase-title = Delete everything kept here
erase-warning = This deletes all the games, progress, set work, names, results and settings that are kept here. It cannot be undone.
# It follows keeping-apart-file or keeping-apart-site.
erase-elsewhere = Open each of those, and delete there too.
erase-no = Keep it
erase-yes = Delete it

about-notices = Licences

## Any game: its buttons, result, review and sharing

play-undo = Undo
play-redo = Redo

play-hint-none = Hint
play-hint-reason = Show move
play-hint-move = Hide hint

play-values = Values
play-new-game = New game
# Unfolds the other buttons.
play-more = More
play-again = Same coins
play-options = Options
play-share = Share
play-start = Start the game
play-play-another = Play another
play-friend = Play a friend
play-how-to-play = How to play
play-helped = Played with { $kinds }.
play-help-hints = hints
play-help-undo = undo
play-help-replayed = coins that had been played before

## The games that the browser keeps

recent-title = Your games
recent-others = Your other games
recent-all = All your games
recent-kept-here = These are kept in this browser only. An unfinished game stays until you forget it.
recent-none = The games that you play will be listed here.
recent-row = Row
# $name is the opponent, and $coins the first few coins.
recent-row-against = Row with { $name }: { $coins }
recent-tenpenny = Tenpenny
recent-real-coins = Tenpenny with real coins
recent-finished = Finished
recent-moves =
    { $count ->
        [0] Ready to start
        [one] Unfinished, after { $count } move
       *[other] Unfinished, after { $count } moves
    }
recent-resumed = You have opened this game before. Here it is as you left it.
recent-as-sent = Open a fresh copy
recent-forget = Forget this game
recent-put-back = Put this game back
recent-cannot-open = This game will not open
recent-elsewhere = It is not kept in this browser. To send a game to someone, press More and then Share.
recent-too-new = It needs a newer Tuppence. It is still kept here.
recent-unreadable = Its code is damaged. It is still kept here.
recent-code = Its code

## Looking back at a game, and sharing it

review-title = Review
review-start = start
review-diamond = A diamond marks a move that gave something away.
review-perfect = No move was better.
review-retry = Try that move again

share-title = Share this game
share-what = Hand it out

share-from-now = As it stands
share-from-start = From the start

share-handing-back = I am handing in my own game
share-owns-up = It shows the help that was used.
share-clean = Your own hints and undos are left out.
share-practice = With adding practice (in a link or a page)

share-code = Game code
share-link = Link
qr-game = QR code that opens this game
qr-game-too-long = This game is too long for a QR code. Use the link or the code.
share-copy-code = Copy code
share-copy-link = Copy link
share-copied = Copied.
share-copy-by-hand = This browser would not copy it. Select the text and copy it yourself.
share-save = Save as a page of its own
share-enter = Enter a game code
share-paste = Paste a code or a link
share-open = Open the game
share-bad-link = This link does not open a game. Your own games are safe.

show-the-maths = Show the maths

# Spoken after the coin that is best to take or to turn.
play-best-move = Best move

## What the engine refuses, by its code. $text is what was typed, and $coins and $colors are lists.

fault-record-unknown = That is not a game code. A code starts with “tp1-” or “tp2-”.
fault-record-damaged = Part of the code is missing or has been changed. Please copy it again.
fault-record-version = That code needs a newer Tuppence than this one.
fault-coins-none = Type at least one coin, such as 5 1 10 25. Start the line with a coin.
fault-coin-unknown = { $text } is not a coin. Coins look like 5, −3, 0.25 or 10c.
fault-coin-plural = { $text } is not one coin. Write each in its place, as in 10c 10c 10c.
fault-coin-too-long = { $text } is too long to be a coin.
fault-coin-too-precise = { $text } has too many decimal places. Round it to six or fewer.
fault-coin-count = A game has from 1 to 100 coins.
fault-coins-too-large = Those coins are too large to add up.
fault-ambiguous-number = { $text } could mean two things. Write 1500 for thousands, 1.5 for a decimal, or 1, 500 for two coins.
fault-ambiguous-money = { $text } mixes money with plain numbers. Give every coin a unit ($1 5c 10c), or none (100 5 10).
fault-ambiguous-sign = { $text } could be a gain or a loss. Drop the brackets, and write 5 or −5.
fault-ambiguous-count = The first number might be a count. Put the coins on one line.
fault-count-wrong = The first number looks like a count, but it does not fit. Leave it out.
fault-empty-field = A coin is missing here. Fill the gap, or remove the extra comma or semicolon.
fault-no-separator = Put a space before { $text }.
fault-mixed-separators = Put commas between the coins, or semicolons, but not both.
fault-mixed-decimals = { $text } is written unlike the coins before it. Write every decimal with a point.
fault-mixed-currencies = { $text } is not in the same currency as the rest of this game.
fault-brackets = Give one list of coins, in one pair of brackets or none.
fault-table = This looks like a table. Paste just the column that holds the coins.
fault-judges-counted = This looks like several games, each with a count. Paste the coins of just one.
fault-judges-until-zero = These lines seem to start with counts. Paste the coins of one game, with no count.
fault-not-text = This is not plain text. Try typing the coins.
fault-move-not-an-end = Only a coin at one of the two ends can be taken.
fault-coin-repeated = Coins { $coins } would be the same, and no two coins are alike.
fault-too-many-tops = Coins { $coins } show { $colors }, but the set has fewer coins with { $colors } on them.
fault-faces-used-up = Too few coins with { $colors } on them would be left. Check these: { $coins }.
fault-color-not-in-game = A game with so few colours has no { $colors }.
fault-never-dealt = The hardest way never lays the coins out like this.
fault-no-memory = This device ran out of memory. Try fewer colours.
fault-engine-stopped = The game could not run. Reload the page, or try a newer browser.

quoted = “{ $text }”
other-fault = Tuppence could not do that ({ $code }).
place-line = Line { $line }:
place-character = Line { $line }, character { $column }:

## What the reader skipped or assumed in typed coins, by its code

note-heading = A heading was skipped.
note-comment = A comment was skipped.
note-label = A label was skipped.
note-empty-fields = Commas with nothing between them were skipped.
note-empty-cell = An empty cell was skipped.
note-maybe-judges-counted = Every number was read as a coin, though some might be counts.
note-maybe-judges-until-zero = Every number was read as a coin, though some might be counts.
note-count = The first number, { $text }, was read as the count of the coins.
note-not-a-count = The first number, { $text }, was read as a coin and not as a count.
note-no-header = { $text } was read as a coin and not as a heading.
note-maybe-total = { $text } was read as a coin, though it may be the total of the others.
note-maybe-spaced-thousands = The spaces were read as gaps between coins. Write 1 500 as 1500 if it is one coin.
note-maybe-decimal-commas = The commas were read as gaps between coins. Write 2,5 as 2.5 if it is one coin.
note-lines-joined = All the lines were read as one row.
note-list-not-thousands = The commas were read as gaps between coins, not as thousands.
note-leading-zeros = Zeros at the start of a number were ignored.
typed-coins =
    { $count ->
        [one] { $count } coin: { $coins }
       *[other] { $count } coins: { $coins }
    }

## Row

row-rules-1 = Lay some coins in a row. Two players take turns.
row-rules-2 = On your turn, take the coin at one end or the other, and add it to your pile.
row-rules-3 = When the coins are gone, the richer pile wins. Equal piles are a draw.
row-rules-4 = In a loop, the first player takes any coin. That leaves a row with two ends.

# Drawn on the coin, in small letters. Pound and euro coins go by their amounts alone.
coin-us-1 = penny
coin-us-5 = nickel
coin-us-10 = dime
coin-us-25 = quarter
row-you = You

row-characters-you = Fox
row-characters-human = Bear
row-characters-perfect = Owl
row-characters-parity = Zebra
row-characters-greedy = Pig
row-characters-random = Frog

row-board =
    { $count ->
        [one] A row of { $count } coin
       *[other] A row of { $count } coins
    }
row-board-loop =
    { $count ->
        [one] A loop of { $count } coin
       *[other] A loop of { $count } coins
    }
row-coin = Coin { $place }: { $amount }
# $name is the coin's own name, such as "dime".
row-coin-named = Coin { $place }: { $amount } { $name }
row-coin-taken = Coin { $place }, taken
row-pile-you = Your pile
row-pile = { $name }’s pile
row-hidden-total = ?

## Where a coin lies. $where is left or right if the coins are in one straight line. In a loop or a
## winding row it is place, and the coin goes by the number $place that is written beside it.

row-took-you =
    { $where ->
        [left] You took { $amount } from the left.
        [right] You took { $amount } from the right.
       *[place] You took { $amount } from place { $place }.
    }
row-took =
    { $where ->
        [left] { $name } took { $amount } from the left.
        [right] { $name } took { $amount } from the right.
       *[place] { $name } took { $amount } from place { $place }.
    }
row-take =
    { $where ->
        [left] Take the { $amount } on the left.
        [right] Take the { $amount } on the right.
       *[place] Take the { $amount } at place { $place }.
    }
# The heading of one choice in a hint's picture.
row-card =
    { $where ->
        [left] Left: { $amount }
        [right] Right: { $amount }
       *[place] Place { $place }: { $amount }
    }
# $loss is how much worse the difference between the two piles becomes.
row-cost =
    { $where ->
        [left] The { $amount } on the left was better, by { $loss } in the end.
        [right] The { $amount } on the right was better, by { $loss } in the end.
       *[place] The { $amount } at place { $place } was better, by { $loss } in the end.
    }

## The turn line must fit in three short lines on a phone, after "Owl took…".

row-thinking = { $name } is thinking…
row-turn-you = Your turn: take an end coin.
row-turn = { $name }’s turn: take an end coin.
row-turn-any-you = Your turn: take any coin.
row-turn-any = { $name }’s turn: take any coin.
row-value-in-full = Coin { $place }: { $margin }
row-values-key = How far ahead (+) or behind (−) each coin leaves you, if both then play perfectly.

## A hint first says what to look at, and then the move and why. Keep them short, for a child.
## To "fuse a peak" is to make one coin of a large coin and its two smaller neighbours.

row-look-last = There is only one coin left.
row-look-any = Here, one choice is as good as another.
row-look-uncovers = Look at what each end would uncover.
row-look-parity = Add up every second coin. Which set would you like?
row-look-fusion = Fuse each peak with its two neighbours. Which end is worth more then?
row-look-opening = Compare these two: what you get, and what you leave.
row-why-last = It is the last one.
row-why-any = Any other choice would end just the same.
row-why-biggest = That end is worth more, and it uncovers nothing better.
row-why-uncovers = The other end would uncover { $amount } for the other player.
row-why-parity = Then you can collect every second coin, and no plan gets more.
row-why-fusion = Once the peaks are fused, that end is worth more.
row-why-opening =
    { $way ->
        [ahead] In the row that it leaves, the other player can win back only { $by }.
        [behind] In the row that it leaves, the other player must fall { $by } further behind.
       *[level] In the row that it leaves, the other player can win nothing back.
    }
# Between a coin's amount and a picture of the coin behind it.
row-card-uncovers = uncovers
row-card-yours = For you
row-card-theirs = For them
row-card-fused = After fusing, the row is:
row-card-rest =
    { $way ->
        [ahead] Then they win back { $by }.
        [behind] Then they lose { $by } more.
       *[level] Then they win nothing back.
    }
row-learn-fusion = Learn how to fuse coins
row-and-more = …
row-maths = This is how each choice ends, if both players then play perfectly.
row-is-best = Best!
row-reply = Their best answer is { $amount }.
row-no-reply = It is the last coin.
row-ending =
    { $result ->
        [win] You win by { $by }, { $mine } to { $theirs }.
        [loss] You lose by { $by }, { $mine } to { $theirs }.
       *[draw] It ends in a draw, { $mine } to { $theirs }.
    }
row-ending-by =
    { $result ->
        [win] You win by { $by }.
        [loss] You lose by { $by }.
       *[draw] It ends in a draw.
    }

## The end of a game

row-draw = It’s a draw!
row-winner-you = You win!
row-winner = { $name } wins!
row-score = { $first } { $firstTotal }, { $second } { $secondTotal }.
row-chart-you = How far ahead you would finish after each move, if both then played perfectly.
row-chart = How far ahead { $name } would finish after each move, if both then played perfectly.
row-star = A star! Every move was a best move, with no help.
row-goal-win = Goal: end with the richer pile.
# $parity is less than $by. It must fit in two short lines on a phone.
row-goal-margin = Goal: win by { $by }. The parity trick gets only { $parity }.
row-goal-draw = Goal: win by { $by }. The parity trick only draws.
row-short-of-win = These coins could be won. Press Review to see how.
row-short-of-margin = But that is short of the goal. Press Review to see where you could have got more.
row-pig-exploit = That was the best move against Pig, though not against Owl.
row-pig-all = Nobody could have got more from Pig than you did.
row-pig-most = Pig always grabs the bigger end. By planning for that, you could have had { $mine } to Pig’s { $theirs }.

## The path of stages. Keep a stage’s title short: on a phone it shares a line with the goal.

path-all = All the stages
path-start = Start: { $stage }
path-continue = Continue: { $stage }
path-stars = Stars: { $part } of { $all }
path-note = Take the stages in any order. Each earns a tick, or a star if you make no mistake and need no help.
path-won = (passed)
path-star = (passed, with a star)
# Under a stage's title: its place on the path, and what it is.
path-lesson = { $number }. A lesson
path-puzzles = { $number }. Three puzzles
path-game = { $number }. A game
path-solved = Solved: { $part } of { $all }
path-puzzles-won = That makes three! For a star, solve three with no miss.
path-puzzles-star = A star! Three puzzles, with no miss.
path-more-puzzles = Three more
path-stage-frog = Beat Frog
path-stage-pig = Beat Pig
path-stage-zebra = Beat Zebra
path-stage-margin = Win big
path-stage-loop = Owl’s loop
path-stage-owl = Owl’s eight
path-stage-short-rows = Left or right?
path-stage-long-rows = Longer rows
path-stage-cuts = Where to cut?
path-stage-three = Three colours
path-stage-four = Four colours
path-stage-five = Five colours
path-stage-hardest = The hardest way
path-stage-missing = Which is missing?
path-stage-suspects = Find the suspects
path-stage-turns = The best turn

## Options

coins-yours = Your money
row-options-title = A new game of Row
row-options-opponent = Play against
row-options-opponents-random = Frog
row-options-opponents-greedy = Pig
row-options-opponents-parity = Zebra
row-options-opponents-perfect = Owl
row-options-opponents-human = Friend
row-options-opponent-notes-random = Frog picks at random. A gentle start.
row-options-opponent-notes-greedy = Pig is greedy, and always grabs the larger coin.
row-options-opponent-notes-parity = Zebra knows the parity trick: odd places or even places.
row-options-opponent-notes-perfect = Owl plays perfectly, and never misses a chance.
row-options-opponent-notes-human = Two people take turns here, as Fox and Bear.
row-options-source = Coins
row-options-sources-us = US coins
row-options-sources-uk = Pounds
row-options-sources-euro = Euros
row-options-sources-numbers = Numbers
row-options-sources-own = My own
row-options-own-coins = Your coins, with spaces between them
row-options-count = How many
row-options-shape = Shape
row-options-shapes-row = Row
row-options-shapes-loop = Loop
row-options-starter = First move
row-options-you-start = I start
row-options-computer-starts = { $name } starts
row-options-practice = Adding practice: I add up my own pile

adding-prompt = Add the new coin. What is your pile worth now?
# The sum, for reading aloud.
adding-spoken-on = What is { $before } plus { $step }?
adding-spoken-back = What is { $before } minus { $step }?
# Such as "£2 is 200p."
adding-same-as = { $coin } is { $small }.
adding-check = Check
adding-right = Yes, { $total }!
adding-low-on = Good try. It is more than that: start at { $before } and count on { $step }.
adding-low-back = Good try. It is more than that: start at { $before } and count back { $step }.
adding-high-on = Good try. It is less than that: start at { $before } and count on { $step }.
adding-high-back = Good try. It is less than that: start at { $before } and count back { $step }.
adding-unreadable = Type the answer as one number.
adding-tell = This one is tricky! { $before } and { $coin } make { $total }. Type { $total } to go on.

## Tenpenny

tenpenny-rules-1 = Every penny has two different colours, one on each face. Five colours make ten pennies, no two alike.
tenpenny-rules-2 = One penny is hidden. The rest are tossed, or laid out by a friend, so that only their tops show.
tenpenny-rules-3 = On each turn, look under one penny. Use as few turns as you can.
tenpenny-rules-4 = Name the missing penny once no other could be missing. A lucky guess does not score!

tenpenny-unknown = ?

tenpenny-models-toss = Figures are for tossed coins (the Toss model), where every layout is equally likely.
tenpenny-models-even = Figures are for Bob’s way (the Even model), where every coin that fits the opening tops is equally likely to be missing.
tenpenny-models-minimax = Figures are for the hardest way (the Minimax model), where the coins are laid out to slow a guesser who knows how they are chosen.

tenpenny-table =
    { $count ->
        [one] { $count } coin on the table
       *[other] { $count } coins on the table
    }
tenpenny-coin-turned = Coin { $number }: { $top } on top, { $under } beneath
tenpenny-faces = { CAPITAL($top) } on top, { $under } beneath
tenpenny-coin = Coin { $number }: { $top }, not turned
tenpenny-coin-blank = Coin { $number }: not entered yet
# $about is a decimal, such as 5.41, and $count is the same as a number.
tenpenny-turns-rounded =
    { $count ->
       *[other] { $about } turns
    }
# $turns, here and below, is such as "3 turns" or "5.41 turns".
tenpenny-coin-to-go = { $turns } to go
# It must fit in two short lines on a phone, beside a stage's title.
tenpenny-goal = Goal: prove which coin is missing, in few turns.
tenpenny-begin = Turn a coin over to see its other colour.
tenpenny-found = Coin { $number } is { $top } with { $under } beneath.
tenpenny-turns-so-far =
    { $count ->
        [one] { $count } turn so far.
       *[other] { $count } turns so far.
    }
tenpenny-thinking = The computer is thinking…
tenpenny-notes = Your notes
tenpenny-notes-help = Here is the whole set. Tap a coin to cross it off.
tenpenny-auto-mark = Cross off for me (a hint)
tenpenny-cell =
    { $mark ->
        [seen] { CAPITAL($pair) }, seen
        [crossed] { CAPITAL($pair) }, crossed off
        [ruledOut] { CAPITAL($pair) }, ruled out
        [missing] { CAPITAL($pair) }, the missing coin
       *[open] { CAPITAL($pair) }
    }
tenpenny-name = Name the missing coin
tenpenny-which-missing = Which coin is missing?
tenpenny-naming-ends = Naming a coin ends the game.
tenpenny-no-more-turns = No more turns are needed.
tenpenny-values-key = Each number is the average turns to go, if you turn that coin next. Fewer is better.
tenpenny-headline-proven =
    { $count ->
        [0] Proven at a glance!
        [one] Proven in { $count } turn!
       *[other] Proven in { $count } turns!
    }
tenpenny-headline-computer =
    { $count ->
        [0] The computer proved it at a glance
        [one] The computer proved it in { $count } turn
       *[other] The computer proved it in { $count } turns
    }
tenpenny-headline-lucky = A lucky guess!
tenpenny-headline-wrong = Not that one
tenpenny-verdict-proven = The missing coin is { $missing }, and no other could be.
tenpenny-verdict-lucky = The missing coin is { $missing }, but it could still have been another, so there is no score.
tenpenny-verdict-wrong = The missing coin is { $missing }, not { $guess }.
tenpenny-par = From these tops, best play takes { $turns } on average.
tenpenny-all-best = No turn could have been better.
tenpenny-unkind = Every turn was best; the coins were unkind.
tenpenny-star = A star! Best turns and a proof, with no help.
tenpenny-weak-turns =
    { $count ->
        [one] One turn could have been better. Press Review to see which.
       *[other] { $count } turns could have been better. Press Review to see which.
    }
tenpenny-named = You named { $pair }.
tenpenny-computer-named = The computer named { $pair }.
# $count is at least 2.
tenpenny-too-early = That was too early: { $count } coins could still be missing.
tenpenny-mixture = The computer varies its turns on purpose, so that no layout can trick it.
tenpenny-mixed-turn = Part of the computer’s safe plan.
tenpenny-chart = How many turns the whole game should take, as each one is made. Luck moves it too.
tenpenny-cost = Coin { $number }, showing { $color }, was better by { $turns } on average.
tenpenny-cost-tiny = Coin { $number }, showing { $color }, was a tiny bit better.
tenpenny-cost-exact = Turning coin { $number } cost { $turns } on average.
tenpenny-needless = The missing coin was already certain, so that cost a whole turn.

tenpenny-options-title = A new game of Tenpenny
tenpenny-options-dealer = Laying out the coins
tenpenny-options-dealers-toss = A toss
tenpenny-options-dealers-even = Bob’s way
tenpenny-options-dealers-minimax = The hardest way
tenpenny-options-dealers-human = I do
tenpenny-options-dealer-notes-toss = The coins are shaken and tossed.
tenpenny-options-dealer-notes-even = The inventor’s way: all coins that could be missing are equally likely.
tenpenny-options-dealer-notes-minimax = The computer lays out five colours in the hardest way there is.
tenpenny-options-dealer-notes-human = You hide a coin and choose the tops, while the guesser looks away.
tenpenny-options-colors = Colours
tenpenny-options-guesser = Who guesses
tenpenny-options-me = Me
tenpenny-options-friend = A friend
tenpenny-options-computer = The computer
tenpenny-options-build = Lay them out

tenpenny-builder-resume = Go on with your layout
tenpenny-builder-title = No peeking, guesser!
tenpenny-builder-hide = Choose the coin to hide.
tenpenny-builder-flip = { CAPITAL($pair) } is hidden. Tap a coin to flip it; the small spot is its underside. Their order will be shuffled.
tenpenny-builder-layout = Your layout
tenpenny-builder-coin = Flip: { $top } on top, { $under } beneath
tenpenny-builder-hide-another = Hide another
tenpenny-builder-ready = Ready

real-coins-title = Tenpenny with real coins
real-coins-invitation = Playing with real coins? Follow them here
real-coins-begin = Hide one real coin, and line up the rest. Which colour is on top of coin 1?
real-coins-top = Which colour is on top of your real coin { $number }?
real-coins-check = Are these your tops? Tap a coin to change it.
real-coins-start = Start
real-coins-change-tops = Change the tops
real-coins-next-top = The next coin’s top
real-coins-take-back = Take one back
real-coins-impossible = Those tops cannot be.
real-coins-cannot-hide = Coin { $number } cannot be { $top } with { $under } beneath.
real-coins-turn-suggested =
    { INITIAL($colors) ->
        [o] Turn an { $colors } coin, then tap it here.
       *[other] Turn a { $colors } coin, then tap it here.
    }
real-coins-turn = Turn a real coin, then tap it here.
real-coins-under = What is under coin { $number }?
real-coins-not-turned = I did not turn it
real-coins-correct = Made a slip? Tap a turned coin to correct it.
real-coins-turns-kept = The colours that you found beneath are kept, where they still fit.
real-coins-dropped = Some of what you entered no longer fits. Look again beneath: { $coins }.

## Tenpenny's picture. The colours stand in a ring. A LINE joins the two colours of a coin that has
## not been seen. A DOT beside a colour is a coin, not yet turned, that shows it. A SUSPECT is a
## coin that could still be the missing one. A colour's COUNT is its lines minus its dots.

# The picture's key.
picture-unseen = unseen coin
picture-suspect = suspect: could be missing
picture-crossed = crossed off
picture-dot = unturned coin
# The picture, spoken.
picture-lines = Lines: { $pairs }
picture-dots = Dots: { $colors }
# $sum is such as 4 − 1 = 3.
picture-count = { CAPITAL($color) }: { $sum }

suspects-draw = Draw the colours in a ring. Draw a line for each coin you have not seen, and a dot beside the colour of each unturned coin.
suspects-cross-off = If a colour has as many dots as lines, cross off its lines. Then count again. The lines that are left are the suspects.
suspects-proven = If a line joins two colours that have no dots, it is the missing coin.

rule-count = Take each colour that still has lines and dots. Its count is its lines minus its dots.
rule-line-1 = Turn the colour with the highest count.
rule-line-2 = If colours tie, choose one of them with a line to a colour that has no dots.
rule-line-3 = If some still tie, choose the one with the fewest dots. After that, any will do.

## Hints

tenpenny-draw = Draw the suspects (a hint)
# In a lesson that is played with the picture.
tenpenny-draw-given = Draw the suspects
tenpenny-hint-reason = What can you tell so far?
tenpenny-hint-proven = You can already tell!
tenpenny-hint-look-for = Look for a line between two colours that have no dots.
# These two come before lines and dots have been taught.
tenpenny-hint-look-plainly = Look for two colours that no unturned coin shows, and whose coin has not turned up.
tenpenny-hint-quickest = You cannot be sure yet. On average, this is the quickest way to a proof.
# $unseen is at least 2.
tenpenny-nothing-ruled-out = Any of the { $unseen } unseen coins could be missing.
# $colors, here and below, is one colour or a list such as "red or green".
tenpenny-counted =
    { $count ->
        [one] An unturned coin shows { $colors }, and only one unseen coin has { $colors } on it.
       *[other] { $count } unturned coins show { $colors }, and only { $count } unseen coins have { $colors } on them.
    }
tenpenny-ruled-out = The missing coin cannot have { $colors } on it.
tenpenny-proof = No unturned coin shows { $colors }, and the { $pair } coin has not turned up. So { $pair } is missing.
tenpenny-why-on-table = So { $pair } must be on the table.
tenpenny-why-only-one = Only one coin is hidden, so { $pair } must be on the table.
tenpenny-why-seen = { CAPITAL($pair) } is on the table: it is coin { $number }.
tenpenny-why-suspect = { CAPITAL($pair) } could be missing, but so could another coin.
tenpenny-turn =
    { INITIAL($colors) ->
        [o] Turn an { $colors } coin
       *[other] Turn a { $colors } coin
    }
# Why that is the coin to turn. $tied is a list of two or more colours.
tenpenny-because-only = No other colour is worth turning.
tenpenny-because-count = No colour has a higher count (lines minus dots).
tenpenny-because-tie = { CAPITAL($tied) } tie in every way, so any will do.
tenpenny-because-unshown = { CAPITAL($tied) } tie on count, so choose one with a line to a colour that has no dots.
tenpenny-because-line = { CAPITAL($color) } has a line to { $bare }, which has no dots.
tenpenny-because-fewest = { CAPITAL($tied) } tie, so choose the one with the fewest dots.
tenpenny-because-exception = The usual rule would allow { $colors }, but here that is slower on average.

# $turns is such as "5.41 turns".
tenpenny-turns-to-go = { $turns } to go, on average.
# $chance is such as "1 in 4" or "23%".
tenpenny-outcome-known = { CAPITAL($color) }: { $chance }, then you know
# $more is an average number of turns, such as 2.50.
tenpenny-outcome = { CAPITAL($color) }: { $chance }, then { $more } more

## Lessons, and Row's

learn-title = Learn the tricks
learn-step = Step { $step } of { $steps }
learn-back = Back
learn-next = Next
learn-finish = Finish
learn-again = Start again
learn-ticked = This lesson is finished.
learn-lesson-again = Clear it and start again
learn-owed = To finish, answer the question in step { $step }.
learn-owed-row = To finish, beat Owl in step { $step }. Take as many tries as you like.
learn-owed-tenpenny = To finish, prove which coin is missing in step { $step }. Take as many tries as you like.
learn-missed-row = Not this time. But you can beat Owl with these coins!
learn-missed-tenpenny = Not proven yet. Name a coin only when you are sure.
learn-try-again = Try again
learn-go-to-step = Go to step { $step }
learn-right = Yes, that’s it!
learn-wrong = Not quite. Here is why.

learn-yes-or-no-yes = Yes
learn-yes-or-no-no = No

# In the lessons, $big and $ten are the amounts of coins, such as 20p and 10p.
lesson-which-first = You go first. Which coin will you take?

lesson-greedy-title = The greedy trap
lesson-greedy-ask = Pig always grabs the larger end. It seems sensible. But is it?
lesson-greedy-moral = Every coin that you take uncovers another. Before you grab, look at what is behind it.
lesson-greedy-play = Now play it out against Owl. Can you get the { $big }?

lesson-parity-title = The parity trick
lesson-parity-ask = Split the row into two teams: the odd places (squares) and the even places (circles). Add up each team.
lesson-parity-question = Which team is worth more?
lesson-parity-teams-odd = Odd places
lesson-parity-teams-even = Even places
lesson-parity-teams-neither = They are equal
lesson-parity-sums = The odd places make { $odd } and the even places make { $even }. Here is the trick: if you go first, you can collect the whole of either team.
lesson-parity-ask-why = You want the even places, so you take the coin on the right. Now look at the two ends.
lesson-parity-why-question = Can the other player take an even place?
lesson-parity-why = Both ends are odd. Whichever they take, it uncovers an even place for you, and then both ends are odd again. So with an even number of coins, the first player need never lose.
lesson-parity-play = Try it on Owl. Take an even place every time, and even Owl cannot stop you.

lesson-beating-parity-title = Beating parity
lesson-beating-parity-ask = The parity trick is safe, and here it says to collect the even places. But safe is not always best.
lesson-beating-parity-question = The even places win by { $by }. Can you be sure of winning by more?
lesson-beating-parity-moral = You can win by { $by }. Each time it is your turn, add up the teams again. If the other team is now richer, change sides!
lesson-beating-parity-play = Take the { $big } on the right. After Owl’s move, add up the teams again, and take from the richer one.
lesson-beating-parity-equal = Here the teams are equal, so the parity trick only draws. To win, take the { $big } on the right, and add up the teams again at each turn.

lesson-odd-rows-title = Odd rows
lesson-odd-rows-ask = With an odd number of coins, the first player gets one coin more. That sounds like an advantage.
lesson-who-wins = If both play perfectly, who wins?
lesson-who-wins-win = The first player
lesson-who-wins-loss = The second player
lesson-who-wins-draw = It is a draw
lesson-odd-rows-moral = The first player gets { $first } and the second gets { $second }. One move leaves an even row, so now the second player has the parity trick. An odd row can go either way.
lesson-odd-rows-play = New coins, and Owl goes first this time. Use the parity trick on the four coins that are left.

lesson-loops-title = Loops
lesson-loops-ask = A loop has no ends, so the first move may take any coin. Its two neighbours then become the ends.
lesson-loops-moral = A { $big } is tempting, but it hands over the other { $big } and the { $ten } as well. Where you cut the loop can matter more than the coin you get.
lesson-loops-play = Cut the loop, and play it out against Owl.

## Fusion. A "peak" is a coin between two that are worth no more. To "fuse" it is to melt the three
## into one "piece". Use the same words as in Row's hints.

fusion-pad = The coins to fuse
fusion-piece = Piece { $place }: { $amount }
fusion-piece-peak = Piece { $place }: { $amount }, a peak
fusion-undo = Undo the last fusion
fusion-tap = Tap a peak: it has two neighbours, and neither is worth more.
fusion-work-out = Left, minus the peak, plus right. What does that make?
# These three are said together, as help with a sum.
fusion-start = Not quite. Start at { $at }.
fusion-count-down = Count down { $by }.
fusion-count-up = Count up { $by }.
fusion-miss-end = An end is never a peak. Look between the ends.
fusion-miss-low = That is not a peak: one of its neighbours is worth more.
fusion-done = No peaks are left.
fusion-take =
    { $where ->
        [left] No peaks are left, and the left end is worth more. In the game, take the left coin.
        [right] No peaks are left, and the right end is worth more. In the game, take the right coin.
       *[place] No peaks are left. Coin { $place } is at the end that is worth more, so take it in the game.
    }
fusion-take-either = No peaks are left, and the ends are worth the same. In the game, take either end.

lesson-fusion-title = Fusion: Owl’s secret
lesson-fusion-ask-three = The middle coin is a peak: it has two neighbours, and neither is worth more. If you take a neighbour, Owl gets the peak.
lesson-fusion-three-question = You go first. How do you end up?
lesson-fusion-ahead = { $by } ahead
lesson-fusion-behind = { $by } behind
# $piece is less than zero.
lesson-fusion-three = You get both neighbours, { $mine }, and Owl gets { $theirs }. So the three coins act like one piece worth { $piece }. A minus piece is like a bill that you must pay.
lesson-fusion-ask-move = To fuse a peak is to turn it and its two neighbours into one piece. When no peak is left, the end that is worth more shows you the best move.
lesson-fusion-move-question = Which end should you take?
lesson-fusion-left = Left
lesson-fusion-right = Right
lesson-fusion-move =
    { $take ->
        [left] The left end is now { $left } and the right end is { $right }. The left is worth more, so take the real coin on the left. Fusion saw the greedy trap!
       *[right] The left end is now { $left } and the right end is { $right }. The right is worth more, so take the real coin on the right. Fusion saw the greedy trap!
    }
lesson-fusion-ask-margin = Fusion also tells you how the game ends. This time, find the peak yourself.
lesson-fusion-share-out = Share out the pieces, from the highest amount down: one for you, one for Owl, and so on.
lesson-fusion-margin-question = By how much will you win?
lesson-fusion-margin = Those are pieces, not real piles: only the difference carries over. Play the real coins perfectly, and you get { $mine } and Owl gets { $theirs }. You win by the same { $by }.
lesson-fusion-play = Now beat Owl. Before each move, fuse the copy of the row on the purple pad. A piece can be fused again, like a coin.
lesson-fusion-no-pad = Now beat Owl. Before each move, fuse the coins that are left, on paper.
lesson-fusion-alone = Now use paper, or your head. This works for every row, with real coins too.
lesson-fusion-method-1 = Write down the coins that are left.
lesson-fusion-method-2 = Fuse each peak: its left neighbour, minus the peak, plus its right neighbour. Go on until there are no peaks.
lesson-fusion-method-3 = Take the real coin at the end that is worth more, or either if they tie. Next turn, start again.
lesson-minus-pieces-title = Pieces below zero
lesson-minus-pieces-ends = Both ends can be below zero. Think of two bills: you would rather pay 2 than 7, so −2 is worth more than −7.
lesson-minus-pieces-again = A minus piece can be a peak’s neighbour. Fuse it like a coin, and count on below zero: −2 − 5 + 1 makes −6.
lesson-minus-pieces-equal = A coin is still a peak if its neighbour is worth the same. When there are two peaks, fuse either: it comes out the same.
lesson-minus-pieces-play = Now you can fuse any row. Beat Owl with eight coins, using the purple pad before each move.

## An "odd loop" has an odd number of coins.

lesson-odd-loops-title = Can Owl lose a loop?
lesson-odd-loops-ask-even = The first player need never lose an even row, but can lose an odd one. What about loops? This one is even.
lesson-odd-loops-even-question = Can the first player always avoid losing an even loop?
lesson-odd-loops-even = The parity trick still works. The odd places make { $odd } and the even places make { $even }. Take any coin of the richer team, and both ends belong to the other team.
lesson-odd-loops-ask-odd = In a row, these five coins beat the first player. In a loop, you may choose where to cut.
lesson-odd-loops-cut = To test a cut, fuse the row that it leaves. Here is the row after you take the { $coin }.
lesson-odd-loops-cut-worth = The other player wins this row by { $rest }. You have { $coin } already, so you win by { $by }.
lesson-odd-loops-ask-lost = So is the first player safe in every loop? Here is one of 15 coins, and some are worth nothing.
lesson-odd-loops-lost = Every cut loses! The first player gets only { $first }, and the second gets { $second }. So going first is safe with an even number of coins, but not always with an odd number.
lesson-odd-loops-least = It never gets worse than this. In any loop with no minus coins, the first player can get 4/9 of the money.
lesson-odd-loops-credit = Peter Winkler guessed the 4/9. Cibulka, Kynčl, Mészáros, Stolař and Valtr proved it in 2008 (arXiv 0812.4322).
lesson-odd-loops-play = Owl goes first, and even Owl can be held to 4 of the 9. Use the purple pad to find your moves. This time it does the sums for you.
lesson-odd-loops-alone = Last, you go first in an odd loop that can be won. Test a cut before you make it: fuse the row that it would leave for Owl.

## Tenpenny's lessons

lesson-can-be-missing =
    { INITIAL($color) ->
        [o] Could the missing coin have an { $color } face?
       *[other] Could the missing coin have a { $color } face?
    }
# A button.
lesson-color = { CAPITAL($color) }
lesson-how-many-suspects = How many suspects are left?
# $suspects is 3 or 6. Lines, dots, suspects and counts are explained in tenpenny-rule.ftl.
lesson-suspects-left = Cross off the lines of { $colors }. That leaves { $suspects } suspects.
lesson-whole-set = The whole set. Seen coins are ticked.
lesson-stop-title = When to stop
lesson-stop-begin = Every coin has two colours, one on each face. Three colours make three coins, and one is hidden. Your goal is to prove which. Tap a coin to turn it over.
lesson-stop-left-over = You have seen two of the three coins. So red–blue is missing: you have proved it!
lesson-stop-sooner = The fewer turns you take, the better. Here is a new game, after just one turn. Coin 2 is still unturned.
lesson-stop-question = Can you be sure yet which coin is missing?
lesson-stop-sooner-moral = Coin 2 shows blue, so it cannot be the red–green coin. Coin 1 is not red–green either. So red–green is missing, and you can stop now!
lesson-stop-rule = Four colours make six coins, and the same trick works. Find two colours that no unturned coin shows. If their coin has not turned up, it is the missing one.
lesson-stop-check = After every turn, look at the unturned coins. You need two colours that none of them shows.
lesson-stop-one-color = The unturned coins show red, green and orange. That leaves only blue, and you need two colours. So turn another coin.
lesson-stop-check-again = When you find two such colours, check one more thing: their coin must not have turned up already.
lesson-stop-seen = No unturned coin shows blue or orange, but the blue–orange coin is here: it is coin 1. So turn another coin.
lesson-stop-play = Now play. Turn coins until two colours show on no unturned coin, and their coin has not turned up. Then name it. A lucky guess does not count!

lesson-example-title = The inventor’s game
lesson-example-begin = Five colours make ten coins, and nine are on the table. The game’s inventor found the missing one in five turns. Follow along.
lesson-example-turn = Turn coin { $number }.
lesson-example-go-on = Now go to the next step.
lesson-example-pause = Stop and count the red faces that you can see. Each colour is on exactly four coins.
lesson-example-reds = Three reds are showing and you found the fourth. All four are on the table, so there is no need to turn coins 1 to 3.
lesson-example-resume = The inventor leaves the red coins alone, and makes three more turns.
lesson-example-end = After five turns, the inventor stops. Look for two colours that no unturned coin shows, and whose coin has not turned up.
lesson-example-play = Now prove one yourself, with the coins shaken and tossed. Count each colour as you go, and look for the moment to stop.

lesson-counting-title = Counting coins out
lesson-counting-ask = Here is a small game: four colours, six coins, one of them hidden. Each colour is on three coins.
lesson-counting-moral = All three red faces are showing, so every red coin is here. You learnt that without a single turn.
lesson-counting-picture = A picture makes counting easy. Each line is a coin you have not seen. Each dot is an unturned coin, beside the colour it shows. Watch what a turn rubs out.
lesson-counting-used-up = Every dot is really one of the lines that touch its colour. So if a colour has as many dots as lines, none of those lines can be the missing coin.
lesson-counting-which = Which colour has as many dots as lines?
lesson-counting-suspects = Cross off its lines. The lines that are left are the suspects.
lesson-counting-again = After you cross off one colour’s lines, count again. Another colour may now have as many dots as lines.
lesson-counting-pairs = The picture also shows when to stop. A colour with no dots is one that no unturned coin shows. Look for a line between two such colours.
lesson-counting-play = Turn coins until only one suspect is left, and then name it. A colour that is crossed off is not worth turning.

lesson-rule-title = Which coin to turn
lesson-rule-begin = When the coins are tossed, one short rule tells you which to turn. First, find the suspects.
lesson-rule-what-count = What is the count for { $color }?
# $sum is 4 − 1 = 3.
lesson-rule-count-is = Its lines minus its dots: { $sum }.
# $line is rule-line-1, rule-line-2 or rule-line-3.
lesson-rule-first = The rule has three parts. Part 1: { $line }
lesson-rule-second = Part 2: { $line }
lesson-rule-third = Part 3: { $line }
lesson-rule-which = Which colour should you turn?
lesson-rule-decides = Part { $part } of the rule decides.
lesson-rule-another = Here is another example.
lesson-rule-on-paper = With real coins, you draw the picture yourself. Try it on paper: find the suspects, then use the rule.
lesson-rule-find = Find the suspects
lesson-rule-choose = Choose a colour
lesson-rule-play = Now play a whole game by the rule. With five colours and tossed coins, nobody can do better on average!
lesson-rule-slip = If you slip, a hint shows why.

lesson-strategy-title = The best strategy
lesson-strategy-question = Which colour should you turn first?
lesson-strategy-options-common = The one that shows most
lesson-strategy-options-rare = One that shows least
lesson-giveaways-title = Giving it away
lesson-giveaways-tops = The “tops” are the colours that show before any coin is turned.
# $pattern is such as 4-3-2-0-0.
lesson-giveaways-find = Count the tops of each colour, largest first, and you get their “pattern”: here, { $pattern }. Look for two colours that show nowhere.
lesson-constructor-title = The hardest layout
lesson-constructor-question = Which pattern is hardest?
lesson-constructor-play = Can you still prove which coin is missing?

## The card: best play for one set of tops, with coins laid out Bob's way. It is printed, and used
## with no screen. A $measure is one of card-measure-*.

# $pattern, here and below, is such as 3-2-2-1-1.
card-title = The card for { $pattern }
card-among-shown = Choose among the colours that an unturned coin shows.
card-among-suspects = Choose among the colours that an unturned coin shows and that are on a suspect.
card-first-line = Turn { $measure }.
card-next-line = On a tie, take { $measure }.
card-measure-seen = the colour that you have seen least often, counting all the tops and each underside found
card-measure-beneath = the colour that you have found least often underneath
card-measure-fewest = the colour that the fewest unturned coins show
card-measure-most = the colour that the most unturned coins show
card-measure-start = the colour that the most coins showed at the start
card-measure-partners = the colour whose partners show on the most unturned coins, added up
card-measure-stranded = a colour that shares an unseen coin with a colour that no unturned coin shows, if there is one
card-free-tie = If colours still tie, any will do.
card-tip = Jot down each coin that you turn: its top, then its underside.
# It comes before suspects-draw and suspects-cross-off.
card-suspects = A suspect is a coin that could still be missing.
card-partners = A colour’s partners are at the other ends of the lines that it has left.
card-stop = Before every turn, see if you can stop. Which colours have no unturned coin left? If two of them make a coin that you have not seen, that is the missing one.
card-exceptions = Exceptions overrule those lines.
card-exceptions-help = If you have turned exactly the coins in a box, in any order, turn the colour after the arrow.
card-only-after = None applies until you have turned the { $pair } coin.
# $colors is a list such as "green, blue and orange", and $one and $other are two of them.
card-rename = { CAPITAL($colors) } may trade names in any way: write { $one } for { $other } and { $other } for { $one } all through a box, say, and it still holds.
# Beside a picture of one turned coin.
card-key = Showed { $top }, hid { $under }
card-turned =
    { $count ->
        [0] The first turn
        [one] After { $count } turn
       *[other] After { $count } turns
    }
card-expected = With coins laid out Bob’s way, each coin that fits these tops is equally likely to be missing. Best play then takes { $turns } on average.
card-clear-tops = Clear

card-show = Show the card
card-because-first = The card says to turn { $measure }.
card-because-next = { CAPITAL($tied) } tie, so take { $measure }.
card-because-exception = These turned coins are one of the card’s exceptions.
card-because-strayed = An earlier turn left the card. It would allow { $colors }, but here that is slower on average.
# What each line counts, at the head of a row of numbers.
card-count-seen = Times seen
card-count-beneath = Times found underneath
card-count-unturned = Unturned coins
card-count-start = Tops at the start
card-count-partners = Partners’ unturned coins
card-count-stranded = Shares such a coin

## The article on the inventor's questions. It is for an adult who likes games. "Bob's way" and "the
## hardest way" are as in tenpenny-options-dealers-*. $turns, $alone, $loss and $single are each
## such as "5.966 turns".

answers-title = The inventor’s three questions
answers-intro = Bob invented Tenpenny in the early 1980s, and left three questions about it. Each has an exact answer that you can use at a table.
answers-part-1 = 1. Which strategy needs the fewest turns?
answers-part-tops = What if the tops are different?
answers-part-2 = 2. Can the tops alone give the coin away?
answers-part-3 = 3. Which way of laying out the coins is hardest?
answers-part-more = What about more colours?
answers-why = The reason
answers-exactly = The exact figures:
answers-print-card = Print this card
answers-play-even = Play a game Bob’s way
answers-play-minimax = Play against the hardest way

answers-best = From Bob’s own tops, turn { $colors } and then follow the card below: with coins laid out his way it takes { $turns } on average, and no strategy takes fewer.
answers-bobs-way = “Bob’s way” is what he asked us to assume: each coin that fits the tops is equally likely to be missing. We take every way for the other coins to lie under those tops as equally likely too.
answers-lost-picture = The picture of the tops that went with his first question is lost. We take these, because they open the game that he plays just above it.
answers-best-try = These are the coins of Bob’s game. Turn one with a star, and see where the card leads.
answers-turn-back = Turn them back
answers-best-why = To prove that a coin is missing, you must turn every coin that shows either of its colours. Each find underneath accounts for one more coin of that colour, so the colour found least is a good bet for the missing coin. And a colour that few coins show is quick to finish.
answers-best-exceptions = Those two lines alone take { $alone }. A computer tried every turn in every position, and the exceptions put right each place where the lines would slip. With them the card takes { $turns }, however you settle its ties.
answers-chances = How long will it take?
answers-chances-caption = The exact chance of each number of turns, by this card, with coins laid out Bob’s way and ties settled by lot.
# $deals is 1000.
answers-chances-deal = Check it: play { $deals } deals
answers-chances-dealt = The thin bars are { $deals } fresh deals, played by the card. They took { $turns } on average.

answers-pattern = A pattern counts the tops of each colour, largest first.
answers-other-tops = Every pattern has a card of its own. If you would rather remember just one thing, keep to the two lines of Bob’s card whatever the tops: with coins laid out Bob’s way, they lose only { $loss } on average. That counts each pattern as often as a toss gives it.
answers-patterns-caption = Average turns with best play, and the colours to turn first. The patterns count red, green, blue, orange and yellow. Those that need no turn are left out. Bob’s tops are 3-2-2-1-1 with blue and orange changed round.
answers-patterns-head = Pattern
# Spoken after a number of turns.
answers-patterns-first = , starting with { $colors }
# $lesson is lesson-rule-title.
answers-tossed = A toss is not quite Bob’s way: it favours the missing coins that leave the most ways to get those tops. For tossed coins one rule of three lines is best for every pattern. It is in the lesson “{ $lesson }”, and on the rules card.
answers-own-tops = Lay out any tops, and get their card
answers-pick-pattern = Start from a pattern

answers-giveaways = Yes: when two colours show nowhere, the coin made of those two is the missing one.
answers-giveaways-try = Which coin is missing? Turn the hidden one to check.
answers-giveaways-hidden = Turn the hidden coin
answers-giveaways-proof = If that coin were on the table, it would show one of its two colours.
answers-giveaways-only = Nothing else gives it away: if some coin shows one of the missing coin’s colours, the two could change places and the tops would look the same.
# $chance is such as "1 in 64".
answers-giveaways-chance = So these are the only such patterns, in any colours. With tossed coins, their chance is { $chance }.

answers-hardest = Show { $pattern }, and let chance choose what lies beneath: laid out the hardest way, the coins cost even the best guesser { $turns } on average.
answers-die = A die gets you almost all the way. Roll it in secret, and take the layout with that number. Let the four colours that show twice trade names at random, and mix up the order of the coins. To trade the names, first shake the four coins that have a yellow face, and draw them blind: their other colours, in that order, stand in for red, green, blue and orange.
answers-hardest-hide = Hide { $pair }
answers-die-worth = Against the die, a guesser who knows your method needs { $turns } on average, only { $loss } short of the hardest way. With no die, the best single layout, mixed up in the same way, costs that guesser just { $single }.
answers-hardest-try = These coins have been laid out the hardest way. Turn them until you can prove which is missing.
answers-hardest-again = Lay them out again
answers-mix = The exact mix
answers-mix-help = The hardest way draws one of these layouts by its chance, and then mixes up the names and the order as before.
answers-hardest-why = Any layout that you always use can be learnt, so you must vary it. The guesser can vary too, and has a mix of plans against which no layout, of any pattern, costs more than { $turns } on average. You can force that many, and the guesser can refuse you more, so neither can do better.
answers-certificate = Both mixes are written out in a certificate. A separate program checks it in exact fractions: it plays the guesser’s mix against every layout, and tries every strategy against yours. The command “tuppence tenpenny minimax” writes it, and “tuppence tenpenny verify” checks it.

answers-more-help = The game works with any number of colours, with one coin for each pair. The average is for best play with tossed coins. The last column is the fewest turns that some strategy never exceeds, however the coins lie. That is a different strategy from the one that is best on average, which can take longer when it is unlucky.
answers-more-average = Average turns
answers-more-worst = Always enough

## Puzzles

puzzles-levels-1 = Easy
puzzles-levels-2 = Medium
puzzles-levels-3 = Hard
# Two more kinds of puzzle, beside Row and Tenpenny. Each stands for $game in a title.
puzzles-kinds-suspects = Suspects
puzzles-kinds-turn = Best turn

puzzles-title = { $game } puzzle { $number } · { $level }
puzzles-today = Today’s puzzle

puzzles-question-row = You go first, and only one coin wins. Which?
puzzles-question-tenpenny = Only one coin can be missing. Pick it from the set.
puzzles-question-suspects = Which coins could still be missing? Cross off the others.
puzzles-question-turn = These coins were tossed. Which colour is best to turn next? Tap a coin.
puzzles-rule = Remind me of the rule
puzzles-check = Check
# $pairs is a list of two or three coins.
puzzles-suspects-are = The suspects are { $pairs }.

puzzles-play-out = Play it out
puzzles-all = All puzzles
puzzles-next = Next puzzle
puzzles-solved = Solved

puzzles-find = Endless puzzles
puzzles-kind = Kind
puzzles-level = Level
puzzles-number = Puzzle number
# In the empty box for the number.
puzzles-any-number = Any
puzzles-open = Open
fault-puzzle-number = Type the puzzle’s number, such as 517.
typed-puzzle = Number { $number }
puzzles-bad-address = There is no puzzle at that address. Check its kind, level and number.

## The sandbox: lay out any coins for Row, and see who wins

sandbox-title = Sandbox
sandbox-open = Make your own row
sandbox-add = Add a coin
sandbox-change = Change coin { $place } to:
sandbox-type = Or type amounts
sandbox-add-typed = Add
sandbox-change-typed = Change coin { $place }
sandbox-move-back = Move the coin back one place
sandbox-move-on = Move the coin on one place
sandbox-remove = Remove the coin
sandbox-clear = Clear
sandbox-share = Share these coins
sandbox-how = Drag a coin to move it. Tap it to change it or remove it.
sandbox-keys = On a keyboard, Enter picks a coin, Shift with ← or → moves it, and Delete removes it.
sandbox-play-first = Play Owl
sandbox-play-second = Let Owl start

sandbox-challenges = Challenges
sandbox-challenge-second-wins = Make a row that the second player wins.
sandbox-challenge-greedy-loses = Make a row where going first can win, but Pig, going first, loses.
sandbox-challenge-equal-parity = Make a row where odd and even places are worth the same, but the first player still wins.
sandbox-challenge-small-opening = Make a loop where taking the biggest coin is a mistake.
sandbox-challenge-lost-loop = Very hard: make a loop that the first player loses.

## Said above the coins, in at most three short lines on a phone.

sandbox-empty = The table is empty. Add a coin.
sandbox-result =
    { $result ->
        [win] With perfect play, the first player wins by { $by }.
        [loss] With perfect play, the second player wins by { $by }.
       *[draw] With perfect play, it is a draw.
    }
sandbox-solved = You did it!
sandbox-needs-row = This challenge needs a row, not a loop.
sandbox-needs-loop = This challenge needs a loop, not a row.
sandbox-negative-coin = No coin may be less than zero in a challenge.
sandbox-odd-count = This challenge needs an even number of coins.
sandbox-sums-differ = Not yet: the odd places make { $odd }, and the even places make { $even }.
sandbox-greedy-does-not-lose = Not yet: Pig always grabs the bigger end, and here Pig does not lose.
sandbox-largest-is-best = Not yet: the biggest coin is still a best move.

## Things to print

print-title = Things to print
print-kind = Sheet

print-kinds-labels = Coin labels
print-kinds-rules = Rules card
print-kinds-cards = Tenpenny cards
print-kinds-grids = Grids
print-kinds-puzzles = Puzzles
print-kinds-plan = Lesson sheets

print-first = First puzzle number
print-others = Different puzzles
print-pages = Pages
print-pages-both = Both
print-pages-sheet = Questions
print-pages-key = Answers
print-print = Print
print-paper = Every sheet fits A4 and Letter. Print at 100%, or “actual size”. Bookmark a sheet to get it again.

## All that follows goes on paper, where room is short.

# $way is what to tap, such as "Tuppence › Print › Puzzles › Row › Easy › 517".
print-again = To print this again: { $way }
print-name = Name
print-key-title = Answers: { $title }

print-labels-size = To fit this coin
print-labels-title = Make your own Tenpenny
# $coins is 3 to 21, and $coin is an amount such as 2p.
print-labels-find = Find { $coins } coins of { $coin }, and cut out the labels.
print-labels-stick = Each box is one coin. Stick its two labels on the two faces.
print-labels-check = Check that no two coins are alike. Then hide one, and toss the rest!
print-labels-pair = { CAPITAL($pair) }
print-labels-ruler = Printed at 100%, this bar is 100 mm long, and each label { $diameter } mm across.

print-rules-title = How to play, and how to win
print-rules-tenpenny = Tenpenny: which tossed coin to turn
# $sheet is print-kinds-cards.
print-rules-even = For the inventor’s own question, print “{ $sheet }”.
print-rules-toss = This rule is for tossed coins. With three to five colours it is exactly best play from the first turn, and five average { $turns }.
print-rules-picture = The picture
print-rules-row = Row: win by fusion
print-rules-peak = A peak has two neighbours, and neither is worth more.

print-cards-title = Tenpenny: best play on a card
print-cards-help = The tops may lie in any order. If yours make this pattern in other colours, match each to a colour here that shows as often.
print-cards-which = Tops
print-cards-bobs = Bob’s own
print-cards-own = Any others
print-cards-all = Every pattern

print-grids-title = Tenpenny grids
print-grids-help = Cross off each coin that you find or rule out. The last one left is missing.
print-grids-game = Game { $number }
print-grids-turns = Turns
print-grids-missing = Missing

print-puzzles-title = { $game } puzzles · { $level }
print-puzzles-number = Puzzle { $number }
print-plan-title = { $plan } · { $tier }
print-help-row = Two players take turns to take a coin from either end. The richer pile wins. You go first, and the other player never makes a mistake.
print-help-loop = You go first, and take any coin of the loop. Then take turns to take a coin from either end. The richer pile wins, and the other player never makes a mistake.
print-help-puzzles = In each puzzle, circle the only first coin that wins, and explain why.
print-help-teams = The odd places (squares) are one team, and the even places (circles) are the other.
print-help-fusion = { print-rules-peak } Fuse the three into one piece: add the neighbours, and take away the peak. When no peak is left, take the end that is worth more. Share out the pieces, highest first, to see who wins.
print-help-turned = A coin with two colours has been turned over; the others show only their tops.
print-help-tenpenny = In the staircase of all the coins, circle the only one that can be missing. Explain how you know.
print-help-suspects = In the staircase of all the coins, cross off those that must be on the table, and circle every one that could still be missing. Explain how you counted.
print-help-turn = The coins were tossed. Circle the colour that is best to turn next. A line is an unseen coin, and a dot is an unturned one.
print-help-stop = The staircase shows the whole set, and one of its coins is hidden.

## Tasks for pupils, with coins drawn beside them. A "team" is all the coins at odd places, or all
## those at even places, as in the lesson on the parity trick. $count is 3 to 6.

task-number = Task { $number }
task-your-own = Your own
task-piles = Add up each pile. Which is worth more?
task-first = Circle the coin you should take first. Play it out, and add up both piles.
task-explain = Which end should you take? Explain what goes wrong if you take the other.
task-winner = Who wins this row, and by how much? Explain how you know.
task-teams = Add up each team. Which end do you take to collect the richer one?
task-proof = Which team is richer? Explain why the other player cannot stop you collecting all of it.
task-beat = Collecting the richer team wins by { $by }. Find a sure way to win by more, and explain it.
task-peak = Who wins, and by how much? Explain why any row a, b, c with b the biggest leaves you a − b + c ahead.
task-fuse = Fuse the peaks. Which end should you take, and how will the game end?
task-cut = In a loop, your first move may take any coin, and that leaves a row. Find the best coin. Explain why the biggest is worse.
task-design-trap = Design a row of { $count } coins where the bigger end loses and the smaller end wins. Try it on a friend.
task-design-second = Design a row of { $count } coins that the second player wins. Show why.
task-design-evens = Design a row of { $count } coins where the even places are worth more. Use it to beat a friend.
task-design-equal = Design a row of { $count } coins where odd and even places are worth the same, but you still win.
task-design-loop = Design a loop of { $count } coins where taking the biggest first is a mistake.
# Tenpenny's tasks. $count is 5 or 9.
task-stop = Can you stop turning? If so, which coin is missing? Explain how you know.
task-suspects = Which coins could still be missing? Explain why the others must be on the table.
task-design-stop = Design a table of { $count } coins where you can stop with two still unturned. Try it on a friend.
task-design-tops = Design a table of { $count } coins whose tops give the missing coin away, with no turns at all.

## Their answers. $odd, $even, $amount and $by are amounts; $coins and $pieces are lists of them.

key-piles =
    { $richer ->
        [odd] The left pile is worth more: { $odd } against { $even }.
        [even] The right pile is worth more: { $even } against { $odd }.
       *[neither] Each pile is worth { $odd }.
    }
key-teams =
    { $richer ->
        [odd] The odd places make { $odd }, and the even places { $even }. Start on the left, and keep to odd places.
        [even] The odd places make { $odd }, and the even places { $even }. Start on the right, and keep to even places.
       *[neither] The odd places make { $odd }, and so do the even places.
    }
key-proof = After your move, both ends belong to the other team. Whichever is taken uncovers one of yours, and so on to the end.
key-beat = Add up the teams again at each turn, and change if the other is now richer.
key-peak = Whichever end you take, the other player takes the middle, and you get the other end.
key-line = Best play takes the coins in this order: { $coins }.
key-fused = Fused, from left to right, the row is: { $pieces }.
# Before a sum such as 7 − 5 + 2 = 4.
key-shared = Shared out:
# $amount is the wrong coin, and $where is its end.
key-other-end =
    { $where ->
        [left] Starting with the { $amount } on the left
       *[right] Starting with the { $amount } on the right
    } { $result ->
        [win] would win by only { $by }.
        [loss] would lose by { $by }.
       *[draw] would draw.
    }
key-other-place =
    { $result ->
        [win] The { $amount } at place { $place } would win by only { $by }.
        [loss] The { $amount } at place { $place } would lose by { $by }.
       *[draw] The { $amount } at place { $place } would draw.
    }
key-design = There are many answers, and this is one.
# $sandbox is the button sandbox-open.
key-design-check = To check another, go to Learn › { $sandbox }.
key-not-yet = Not yet.
key-design-tenpenny = To check another, lay it out with real coins. No unturned coin may show either colour of the hidden one.

## Lesson plans, for the teacher. Each step has a title, what to do, a question to ask the class,
## and the answer to listen for. Peaks, teams and fusion are as in learn.ftl.

plan-intro = Each plan is one lesson, with questions to ask, sheets at three levels, and work to set.
plan-which = Lesson
# $age is 7, 10 or 14, and $minutes is 45.
plan-age = Age { $age }
plan-for = About age { $age } · { $minutes } minutes
plan-minutes = { $from }–{ $to } min
plan-play = Play { $name }
plan-tier-support = Support
plan-tier-core = Core
plan-tier-extension = Extension
plan-aims = Aims
plan-ready = Have ready
plan-ready-screen = A screen that the class can see, with each step’s link open in a tab. Print this plan for yourself, since it gives the answers.
plan-ready-sheets = A support, core or extension sheet for each pupil, and the answers for you.
plan-ready-work = If pupils have devices, the set work, handed out beforehand.
plan-game = Two players take turns to take one coin from either end of a row. When none is left, the richer pile wins.
plan-set-work = Set the work
plan-ask = Ask
plan-listen = Listen for
plan-next = Another day

plan-sheets = Sheets
plan-sheets-do = Give out the sheets, and read the first task together. Anyone who is stuck can play the row with a partner. Have pupils say each explanation aloud before they write it.
plan-sheets-ask = If you take that one, what will the other player do?
plan-sheets-listen = The other player’s best reply, and not the one the pupil hopes for.
plan-work = On their own
plan-work-do = Pupils start the set work, and finish it later if need be. Their hand-ins show you who needs help, under Class. With no devices, pairs swap their designs and try them.

plan-7-title = Look before you grab
plan-7-aims = Add coins by counting on. Think one move ahead. Explain a choice with “if” and “then”.
plan-7-ready = Six mixed coins for each pair: real, plastic or paper.
plan-7-start = The class plays Frog
plan-7-start-do = Tell the rules, and open the game. The class votes for left or right at each turn, and adds each new coin to its pile aloud.
plan-7-start-ask = What is a quick way to add the new coin?
plan-7-start-listen = Start from the bigger number and count on, in tens and fives where you can.
plan-7-pairs = Play in pairs
plan-7-pairs-do = Pairs mix their coins, lay them in a row and play. Each adds up their own pile and checks their partner’s. Then they swap who starts.
plan-7-pairs-ask = How do you choose which end to take?
plan-7-pairs-listen = Most will say “take the bigger one”. Write that up as the class’s rule, and do not correct it yet.
plan-7-teach = Spring the trap
plan-7-teach-do = Open the lesson, and let the class vote before you tap. Have two pupils act out each choice with coins. Then beat Owl together.
plan-7-teach-ask = How should we change our rule?
plan-7-teach-listen = Look at the coin behind first: “If I take this, then you can take that.”
plan-7-end = Share the traps
plan-7-end-do = Draw two or three pupils’ rows on the board, and take a vote on each. Then lay the row out on the screen, which shows the best end.
plan-7-end-ask = Is the bigger end always the wrong one?
plan-7-end-listen = No. It is often right. It depends on what it uncovers.

plan-10-title = How never to lose
plan-10-aims = Add and compare amounts. Use odd and even to find a strategy. Explain why it always works, and find where it stops working.
plan-10-ready = Six mixed coins for each pair, and a strip of paper with places numbered 1 to 6.
plan-10-start = Can we beat Zebra?
plan-10-start-do = Tell the rules, and open the game. Zebra starts, and the class votes on its own moves. It will lose. Write up the places that Zebra takes, counting from the left.
plan-10-start-ask = What do you notice about Zebra’s places?
plan-10-start-listen = They are all even. Zebra planned it from the start.
plan-10-pairs = Try to stop it
plan-10-pairs-do = Pairs lay their coins on the strip. The first player tries to collect places 1, 3 and 5, and the other tries to stop them. Then they swap, and try for 2, 4 and 6.
plan-10-pairs-ask = Did anyone stop the first player? What were you left to choose from?
plan-10-pairs-listen = It cannot be done. Both ends were always even, or always odd.
plan-10-teach = From a trick to a proof
plan-10-teach-do = Open the lesson, and have pairs agree each answer before you tap. Write up the reason in the pupils’ words. Then use it to beat Owl.
plan-10-teach-ask = Would it work with 100 coins? How can you know without trying?
plan-10-teach-listen = Yes. One end is odd and one is even, so I choose my team. You can take only the other team, which uncovers mine again. If the teams are equal, I still draw.
plan-10-end = Where it breaks
plan-10-end-do = Open the lesson, and take a vote on who wins with five coins.
plan-10-end-ask = Which step of our proof fails?
plan-10-end-listen = Both ends are odd, so the first player cannot choose a team. One move leaves an even row, and the second player has the trick.

plan-14-title = A method for perfect play
plan-14-aims = Replace a search with an algorithm. Calculate with negative numbers. Argue with letters, and tell evidence from proof.
plan-14-ready = Scrap paper for each pair.
plan-14-start = Take on Owl
plan-14-start-do = Tell the rules, and open the game. Owl never makes a mistake, but this row can be won. The class votes on each move.
plan-14-start-ask = In how many ways can six coins be played? What about 50?
plan-14-start-listen = Every move but the last has two choices: 2⁵ = 32, and 2⁴⁹. Trying them all is hopeless, so we need a method.
plan-14-pairs = Just three coins
plan-14-pairs-do = Pairs write rows of three numbers with the biggest in the middle, and play them. They record the first player’s total minus the second’s.
plan-14-pairs-ask = Call the row a, b, c. Can you predict the result?
plan-14-pairs-listen = It is a − b + c, whichever end goes first. So the three act like one coin, which may be negative.
plan-14-teach = Fusion
plan-14-teach-do = Work through the lesson, with pupils doing each fusion on paper first. Stop once you have beaten Owl in the opening game’s row.
plan-14-teach-ask = Why must the fusing stop? Have we proved that it gives the best move?
plan-14-teach-listen = Each fusion makes the row two shorter. We have shown it only for three coins: that it works inside any row is a theorem, which we take on trust.
plan-14-end = Evidence is not proof
plan-14-end-do = Open the lesson. In a loop, the first move takes any coin. Vote before each answer, and stop after the loop of 15 coins.
plan-14-end-ask = The first player won our small loops. Why was that no proof?
plan-14-end-listen = Examples cannot cover every loop, and one counterexample is enough. For even loops we have a reason, so there we are sure.
plan-tenpenny-title = Tenpenny: when can you be sure?
plan-tenpenny-aims = List every pair in order. Tell a guess from a proof. Reason from what cannot be, and say when there is enough evidence to stop.
plan-tenpenny-ready = For each pair: six coins of one kind, the labels for four colours already cut out, glue, a cup and a sheet of grids. For the extension sheet, one set of ten coins in five colours.
plan-tenpenny-game = Each coin has a different pair of colours, one on each face. One coin is hidden, and the rest are tossed. Turn them over one at a time, and prove which is missing in as few turns as you can.
plan-tenpenny-start = Make the coins
plan-tenpenny-start-do = Name the four colours, and ask the question below before you give anything out. Then pairs stick on their labels, and check that no two coins are alike.
plan-tenpenny-start-ask = Each coin has two different colours. How many coins can four colours make? How do you know that you have them all?
plan-tenpenny-start-listen = Six: three with red, two more with green, and one more with blue. Red–green and green–red are the same coin. Each colour is on three coins.
plan-tenpenny-pairs = Guess, or know?
plan-tenpenny-pairs-do = One pupil hides a coin under the cup, and tosses the rest. The other turns them one at a time, crosses each off on a grid, and moves it aside. They may name the hidden coin only when they can say why. Then they swap.
plan-tenpenny-pairs-ask = Did anyone know before turning all five? Were you sure, or were you lucky?
plan-tenpenny-pairs-listen = A reason that uses a top, such as “The last coin shows red, so it cannot be blue–orange.” Being right with no reason is only luck.
plan-tenpenny-teach = When to stop
plan-tenpenny-teach-do = Open the lesson, and have the class vote “stop” or “go on” before you tap. Write up the rule: find two colours that no unturned coin shows, whose coin has not turned up. Then draw these coins on the board.
plan-tenpenny-teach-ask = We have not looked under every coin. Why can the missing one not be among them?
plan-tenpenny-teach-listen = Whichever way up it lay, it would show one of its two colours. No unturned coin does, and it is not one that we turned, so it is not on the table.
plan-tenpenny-sheets = Sheets
plan-tenpenny-sheets-do = Give out the sheets, and read the first task together. Pupils cross off the turned coins in the staircase first. They can try out their designs with their own coins.
plan-tenpenny-sheets-ask = Which colours does no unturned coin show? Has their coin turned up?
plan-tenpenny-sheets-listen = Both checks. The usual slip is to find two such colours, and name a coin that has already been seen.
plan-tenpenny-end = Know without looking
plan-tenpenny-end-do = Draw these tops on the board. Pairs try to lay them out with their own coins, and call out which coin is left over.
plan-tenpenny-end-ask = Is it worth turning a red coin here?
plan-tenpenny-end-listen = No. All three coins with red are on the table already, so it would tell us nothing about the hidden one. Counting saves turns.

## The teacher's first screen. "Set work" is a list of tasks for a class; a "hand-in" is what one
## pupil gives back.

class-title = Set work, and see results
class-step-1 = Pick lessons, puzzles and games.
class-step-2 = Hand them out. Each pupil types a name, does the tasks and hands in a file or a code.
class-step-3 = Bring the hand-ins here, and see how the class did.
class-new = Set new work
class-resume-draft = Go on with your draft
class-kept = Work that you have set
# The title of work that was given none.
class-untitled = Set work
class-task-count =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }
class-hand-in-count =
    { $count ->
        [one] { $count } hand-in
       *[other] { $count } hand-ins
    }
class-hand-out = Hand out
class-results = Results
class-back = Back
class-open = Open hand-ins, or work set elsewhere
class-open-note = Drop pupils’ files here, or the page that you handed out.
class-choose-files = Choose files
class-paste = Or paste codes or links. Other text between them does no harm.
class-read-pasted = Read the codes
class-limits = Limits for one piece of work: { $tasks } tasks, { $coins } coins in a game, { $pupils } pupils and { $name } characters in a name.

## Putting work together

class-settings = Settings
class-work-title = Title
class-coins = Coins
class-coins-us = US coins
class-coins-uk = Pounds and pence
class-coins-euro = Euros
class-coins-note = A game keeps the coins that it was added with.
class-language = Language
class-language-own = Each pupil’s own
class-adding = Adding practice: pupils add up their own pile
class-hints = Hints are allowed
class-tasks = Tasks
class-tasks-so-far =
    { $count ->
        [0] Add at least one task.
       *[other] Tasks so far: { $count }, of at most { $most }.
    }
class-add-stages = Lessons and stages
class-add-stages-note = A stage of puzzles adds three tasks. Every pupil gets the same coins.
class-no-room = Tasks chosen: { $count }. There is room for only { $room }.
class-add-puzzles = Puzzles
class-add-row = A game of Row
class-add-tenpenny = A game of Tenpenny
class-add-code = A game from its code
class-add-code-note = Pupils go on from where the game stands. A finished game is set from its start.
class-add = Add to the work
class-puzzle-count = How many
class-puzzle-first = Starting at puzzle number
class-task-earlier = Move task { $number } up
class-task-remove = Remove task { $number }
class-task-lesson = Lesson: { $title }
class-task-tenpenny =
    { $count ->
        [one] Tenpenny with { $count } colour
       *[other] Tenpenny with { $count } colours
    }
class-task-numbered = { $number }. { $title }
class-finish = Hand it out

## Handing out

class-hand-out-title = Hand out: { $title }
class-as-link = As a link
qr-work = QR code that opens this work
qr-work-too-long = This work is too long for a QR code. Use the link or the page, or set fewer games.
class-projector = Show it large, for a projector
class-as-page = As a file
class-as-page-note = Give pupils this one file, by a shared folder or your school’s system. It opens in a computer’s browser, with no internet. For iPads and phones, use a link.
class-not-hosted = For a link and a QR code, put Tuppence on your school’s website and open it from there.
class-as-code = As a code
# $button is the name of a button on the first screen.
class-as-code-note = Pupils who have Tuppence can press “{ $button }” and paste this.
class-work-code = The work’s code
class-try = Try it as a pupil
class-copy = Set a copy, or change it

## Results

class-results-title = Results: { $title }
class-collect = Add hand-ins
class-collect-note = Drop all the pupils’ files here at once.
# A button, shown when pupils have done the work in the teacher’s own browser.
class-collect-here = Add the work done on this device
class-done-apart = If pupils used the handed-out page on this device, their work may not show here: some browsers, such as Firefox, keep each file’s apart. Open that page, and press “{ $screen }” and then “{ $button }”.
class-arrived-one = The hand-in from { $name } is in.
class-arrived =
    { $count ->
        [0] Nothing new was added.
        [one] { $count } hand-in was added.
       *[other] { $count } hand-ins were added.
    }
class-repeats =
    { $count ->
        [one] { $count } came from a pupil who had already handed in. Only the latest counts.
       *[other] { $count } came from pupils who had already handed in. Only each pupil’s latest counts.
    }
class-left-out = Not counted: { $count }
class-left-out-clear = Clear this list
class-from-line = line { $line } of the pasted text
class-from-text = The pasted text
class-bad-link = This link’s hand-in was not counted.
class-missing-title = Work that is not in this browser
class-missing = This work was set in another browser, or has been deleted. Bring its page, its code or any pupil’s file.
class-missing-waiting = Hand-ins have come, but marking them needs the work itself. Bring its page, its code or any pupil’s file.
class-no-such-hand-in = That hand-in is not kept in this browser.
class-csv = Save for a spreadsheet (CSV)
class-mistakes = The commonest mistakes
class-pupil-count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-grid = Each pupil’s results
class-grid-note = Press a result to see what the pupil did. A weak move is one that perfect play would have bettered.
class-not-proof = Games, sums and puzzles are marked by replaying each pupil’s moves and answers. A code is not proof against cheating: a pupil can start again, or get help elsewhere.
class-pupil = Pupil
class-done = Tasks done
class-sums = Sums right at first try
class-helped = Games with help
class-out-of = { $part } of { $all }
class-questions-right = { $part } of { $all } right
class-sums-right = sums: { $part } of { $all }
class-weak-moves =
    { $count ->
        [0] best play
        [one] { $count } weak move
       *[other] { $count } weak moves
    }
class-help-hints = hints
class-help-undo = undo
class-help-replayed = another try
class-outcome-untouched = Not begun
class-outcome-begun = Unfinished
class-outcome-finished = Finished
class-outcome-right = Right
class-outcome-wrong = Wrong
class-outcome-won = Won
class-outcome-short = Won, short of the goal
class-outcome-drew = Drew
class-outcome-lost = Lost
class-outcome-proven = Proven
class-outcome-lucky = Lucky guess

## Each of these says what a pupil, or several, did.

class-mistake-greedy = Took the largest coin when a smaller one was better.
class-mistake-weak-opening = Opened the loop in a weak place.
class-mistake-weak-end = Took the weaker end, though its coin was no larger.
class-mistake-slow-turn = Turned a colour that tells less than another would.
class-mistake-needless-turn = Went on turning after the missing coin was proven.
class-mistake-early-guess = Named a coin before it was proven.
class-mistake-seen-coin = Named a coin that had been seen on the table.
class-mistake-ruled-out = Named a coin that counting rules out.
class-mistake-missed-suspect = Crossed off a coin that could still be missing.
class-mistake-sum-low = Gave too small an answer to a sum.
class-mistake-sum-high = Gave too large an answer to a sum.
class-mistake-question = Answered a lesson’s question wrongly at first.

## One pupil's task, and the spreadsheet's headings

class-attempt-title = { $name } · { $task }
class-you-is-pupil = In the game below, “You” is this pupil.
# $sum is such as "25 + 10".
class-missed-sum = For { $sum }, the first answer was { $typed }.
class-delete-hand-in = Remove this pupil
class-delete-hand-in-warning = The whole hand-in from { $name } will be taken out of these results.
class-delete-work = Delete this work
class-delete-work-warning = This work and all its hand-ins will be deleted from this browser. This cannot be undone.
# The picture and number beside a pupil's name.
class-csv-badge = Badge
class-csv-sums = Sums answered
class-csv-questions-right = Questions right at first try
class-csv-questions = Questions answered
class-csv-moves = Moves
class-csv-weak-moves = Weak moves
class-csv-help = Help used
class-csv-mistakes = Mistakes

## The pupil's screens

work-welcome =
    { $count ->
        [one] Your teacher has set you { $count } task.
       *[other] Your teacher has set you { $count } tasks.
    }
work-name = Your name
work-start = Start
work-earlier = Been here before?
work-earlier-note = Press your name to go on, or to hand in.
work-is-this-you = Is this you?
work-is-this-you-note = Someone with this name has begun already. If you see your picture, press it.
work-someone-new = No, I am someone else
work-save-all = Save everyone’s hand-ins as one file
work-progress = Done: { $part } of { $all }
work-task-done = Done
work-go-on = Go to task { $number }
work-tasks = All tasks
work-next-task = Next task
work-hand-in = Hand in
work-rename = Change my name
work-rename-note = If you are someone else, close this and press “{ $button }”.
work-rename-save = Save my name
work-next-pupil = Next pupil
work-not-me = Not me
work-back-to = Back to your work: { $title }
work-bad-link = This does not open any work. Ask your teacher for it again.
work-hand-in-title = Hand in: { $name }
work-all-done = You have done every task.
work-some-done = Tasks done so far: { $part } of { $all }. You can hand in now, and again later.
work-hand-in-note = Your teacher will tell you which way to use.
work-show = Show this to your teacher
qr-hand-in = QR code of your hand-in
qr-hand-in-too-long = Your hand-in is too long for a QR code. Use the file or the code.
work-send = Or send it
work-save = Save as a file
work-code = Your hand-in’s code
# The first line of a pupil's file.
work-file-note = Work handed in from Tuppence. To mark it, open Tuppence, go to Class, and drop this file there.
work-file-name = { $title } - { $name }
work-file-name-all = { $title } - hand-ins

## Faults

fault-name-empty = Type your name first.
fault-class-text-long = That is too long.
fault-class-text-control = Use one line of ordinary text.
fault-class-size = That is more pupils than one piece of work can have. None of these was added.
fault-work-tasks = That is more tasks than one piece of work can have.
fault-work-task = This is not a lesson, a puzzle or a game.
fault-work-coins = This game has too many coins for set work.
fault-work-no-moves = In this game the computer does the guessing, so a pupil would have nothing to do.
fault-work-language = That language is not known.
fault-work-none = There is no code for set work here.
fault-work-damaged = Part of the work’s code is missing or has been changed.
fault-work-version = This work needs a newer Tuppence.
fault-hand-in-none = There is no hand-in in it.
fault-hand-in-damaged = Part of its code is missing or has been changed. Ask for it again.
fault-hand-in-version = It needs a newer Tuppence.
fault-hand-in-other-work = It is for other work.
fault-hand-in-answer = That could not be added to your hand-in. Load the page again.
