### The labels that the apps show themselves. Android’s resources and the iPhone’s string catalogues
### are made from this file, so it has no selectors and refers to no other file.
### The iPhone’s views name a label by its English text: change that there too.

back = Back
close = Close
more = More options
ok = OK
cancel = Cancel
done = Done
# The two kinds of puzzle, as in `moves-name`.
snake = Snake
king = King
kind = Kind of puzzle
start-failed = Number Snake could not start: { $cause }

## The four tabs, which must fit side by side

play = Play
calendar = Calendar
statistics = Statistics
learn = Learn

## Home. $level is a `level-name`.

more-puzzles = More puzzles
new-game = New
new-level = New { $level } puzzle
replace-title = Start a new { $level } puzzle?
replace-text = The one in progress will be lost.
replace-confirm = Start new
in-progress = In progress
remove = Remove
remove-game = Remove { $game }
remove-title = Remove this game?
remove-text = Your progress in it will be lost.
paste-puzzle = Paste a puzzle
paste-puzzle-detail = A link, a code or a whole message

## Calendar, history and custom puzzles

earlier-month = Earlier month
later-month = Later month
history = History
history-empty = Puzzles that you finish appear here.
play-again = Play again
custom = Custom puzzle
custom-detail = Any size, at any level
level = Level
four-fold = Four-fold clues
four-fold-detail = In a symmetric pattern, as newspapers print them

## Captions of a game’s tools. Six stand side by side, so each has room for about ten Latin letters.

undo = Undo
redo = Redo
# Also confirms `erase-all-title`.
erase = Erase
# Whether the snake counts up or down.
direction = Direction
nudge = Nudge
hint = Hint
number-pad = Number pad
pencil-tool = Pencil
# Counts the wrong numbers.
check = Check
# A board that the player can come back to.
checkpoint = Checkpoint

## The rest of a game’s screen

# Leaves the tutorial.
skip = Skip
previous-card = Previous card
next-card = Next
# Said of a lesson that has its tick.
practised = Practised
pause = Pause
resume = Resume
set-checkpoint = Set checkpoint
back-to-checkpoint = Back to checkpoint
rules = Rules
hide-number-pad = Put the number pad away
time-played = Time played: { $time }
restart = Restart
pencil-on = Turn the pencil on
pencil-off = Turn the pencil off
share = Share
share-puzzle = Share this puzzle
techniques-needed = Techniques that it needed
report-problem = Report a problem
# Android’s screen reader says these two after its own “Double-tap to”.
erase-joined = erase the numbers joined to it
read-more = read more
# The same two, as the iPhone’s screen reader offers them.
erase-joined-action = Erase the numbers joined to it
opens-lesson = Opens the lesson

## The solver

solver = Solver
solver-detail = Type or paste any grid, to solve it or play it
help = Help
examples = Examples
clear = Clear the grid
width = Width
height = Height
# Spoken for − and +. $name is `width` or `height`.
decrease = { $name }: one less
increase = { $name }: one more
side-moves = Snake: side moves
king-moves = King: diagonals too
# These move the selection.
move-left = Move left
move-right = Move right
move-up = Move up
move-down = Move down
# Captions of tools, as short as a game’s. The first shows the size and the kind of moves.
set-up = Set up
block-cells = Block cells
paste = Paste
delete = Delete
# Three buttons side by side.
play-this = Play it
step-by-step = Step by step
solve = Solve

## Scanning

scan = Scan a puzzle
scan-detail = From a newspaper or a screenshot
take-photo = Take a photo
choose-picture = Choose a picture
# Under a small picture, which a tap lays beside the grid.
compare = Compare
camera-off = The camera is turned off for Number Snake. You can still choose a picture.
# The iPhone shows these when it asks for a permission.
camera-purpose = To read a puzzle from a photo. The photo is not kept.
photos-purpose = To save the picture of a puzzle.

## Settings

settings = Settings
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
true-black = True black
true-black-detail = In the dark theme
language = Language
language-detail = Choose it in the system’s settings
# The heading of the settings for a game.
playing = Playing
show-timer = Show the timer
show-timer-detail = Your time is kept either way
haptics = Haptics
haptics-detail = A light tick for each number
pencil = Pencil lines
pencil-detail = Join cells before you know their numbers
keep-screen-on = Keep the screen on
keep-screen-on-detail = While you are solving
mark-mistakes = Mark mistakes at once
mark-mistakes-detail = Such a game sets no best time
number-pad-detail = For typing numbers into cells
left-handed = Tools on the left
left-handed-detail = For playing with the left hand

## The reminder and the widget

reminder = Daily reminder
reminder-detail = Silent once the daily is solved
# The time of day at which it rings.
reminder-time = Time
remind-me = Remind me
no-thanks = No thanks
notifications-off = Notifications are turned off for Number Snake, so the reminder cannot ring.
open-settings = Open settings
widget-description = Today’s puzzles and your streak

## Backups

your-data = Your data
export = Export a backup
export-detail = One file, for an Android phone or an iPhone
exported = The backup is saved.
import-backup = Import a backup
import-detail = Adds to what is here, and removes nothing
import-title = Import this backup?
import-confirm = Import
working = Working…
file-failed = That file could not be used: { $cause }
erase-all = Erase all data
erase-all-title = Erase all data?
erase-all-text = Every game, result, streak and setting on this device will be gone for good.
erased = All data is erased.

## About

about = About
privacy = Privacy
privacy-text = Number Snake collects no data. It has no account, no adverts and no network access. Your games stay on this phone and in its own backups, unless you share or export them.
translations = Translations
translations-text = An AI model wrote the translations, and no native speaker has checked them. If something reads badly, please send a correction with “Report a problem”.
licences = Licences
