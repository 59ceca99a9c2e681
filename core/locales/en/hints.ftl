### A hint is a few cards, and a card is a few of these sentences in a row.
###
### A cell is passed as a symbol such as ★ or, to be spoken, as "row 3, column 5". Every sentence
### must read well with both. The first letter of a sentence is made a capital for you.
### A gap is named by `$from` and `$to`: the numbers at its ends, or else 1 or the last number.
### `$cells` and `$numbers` are lists of one item or more, and `$ranges` lists gaps: "8–10 and 26".
### The game gives the hint with the fewest cards and English words, so an edit here can change it.

## The opening: of a hint, of a supposition, and of each number that a supposition forces

hint-answer = { $number } goes at { $cell }.
hint-suppose = Suppose { $numbers } is at { $cells }.
hint-suppose-beside = Suppose { $number } is at { $cell }, its only other cell beside { $near }.
hint-suppose-between = Suppose { $number } is at { $cell }, the other cell touching { $near } and { $far }.
hint-forces = That forces { $number } into { $cell }.
hint-link-neighbour = Then only { $cell } is left for { $number }, beside { $from }.
hint-link-bridge = Then only { $cell } is left for { $number }, between { $from } and { $to }.
hint-link-route = Then only this route joins { $from } and { $to }.
hint-link-towards = Then { $number } must take { $cell }: elsewhere beside { $from }, it is too far from { $to }.
hint-link-dead-end = Then { $cell } is a dead end that only { $number } fits.
hint-link-only-number = Then { $number } is the only number that can reach { $cell }.
hint-link-rival = The gap from { $from } to { $to } would need { $needed } steps, not { $allowed }.
hint-link-rival-open = From { $anchor } it is { $needed } steps, and the snake has only { $allowed } left.
hint-ruled-out = So { $number } cannot be at { $cell }.

## Reasons that follow an opening. "It" is the cell that the opening named.
## In English the first four have equally many words, so that the nearest of them is given.

hint-neighbour = It is the only empty cell next to { $placed }.
hint-bridge = No other empty cell touches both { $from } and { $to }.
hint-straight = Only the straight route gets from { $from } to { $to }.
hint-one-route = There is only one route from { $from } to { $to }.

hint-routes-agree = { $count ->
        [2] There are only two routes from { $from } to { $to }, and this is one.
       *[other] There are only three routes from { $from } to { $to }, and this is one.
    }
hint-next-route = This other route also puts { $number } at { $cell }.
hint-two-ways = { $noun ->
        [corner] This corner has only two ways in and out, so it must join { $partner }.
       *[cell] This dead end has only one empty neighbour, so it must also join { $partner }.
    }
hint-dead-end-between = With only one empty neighbour, it must join { $before } or { $after }. Either way, it is { $number }.
hint-dead-end-is-end = It has only one way in, so the snake must end there.
hint-walled-in-between = It has no empty neighbour, so it must link two numbers: only { $before } and { $after } fit.
hint-walled-in-end = It has no empty neighbour, and only an end of the snake fits there.
hint-only-gap = { $noun ->
        [corner] Some number must fill this corner, and only the gap from { $from } to { $to } can reach it.
       *[cell] Some number must fill this cell, and only the gap from { $from } to { $to } can reach it.
    }
hint-pocket-needs-gap = { $size ->
        [one] Only the gap from { $from } to { $to } fits this pocket of { $size } cell.
       *[other] Only the gap from { $from } to { $to } fits this pocket of { $size } cells.
    }
hint-pocket-needs-gaps = Only { $ranges } fit this pocket of { $size } cells, and it needs them all.
hint-way-in = From { $beside }, the only way into the pocket is { $cell }.
hint-reveal = No short reason was found, so this comes from the solution.
hint-reveal-name = Reveal

## Counting steps. The shortest way takes `$needed` steps, and the numbers allow `$allowed`.

# Here "it" is the number that the opening named.
hint-must-touch = It must touch { $beside }.
hint-there-distance = { $allowed ->
        [one] At { $cell }, { $from } would not touch { $to }.
       *[other] At { $cell }, { $from } would be too far from { $to }: { $needed } steps, not { $allowed }.
    }
hint-there-blocked = At { $cell }, { $from } would have to go round to reach { $to }: { $needed } steps, not { $allowed }.
hint-there-cut-off = At { $cell }, { $from } would be cut off from { $to }, with no way through.
hint-there-colour = At { $cell }, { $from } could not be exactly { $allowed } steps from { $to }: the shortest way takes { $needed }, and detours add two at a time.
hint-all-too-far = { $allowed ->
        [one] At { $cells }, { $number } would be more than { $allowed } step away from { $to }.
       *[other] At { $cells }, { $number } would be more than { $allowed } steps away from { $to }.
    }
hint-all-blocked = { $allowed ->
        [one] From { $cells }, every way through empty cells to { $to } takes more than { $allowed } step.
       *[other] From { $cells }, every way through empty cells to { $to } takes more than { $allowed } steps.
    }
hint-all-excluded = If { $cell } were { $numbers }, the snake could not be joined up.

hint-near-miss = The gap from { $from } to { $to } comes close: visiting { $cell } takes { $needed } steps, but that gap has only { $allowed }.
hint-near-miss-open = The snake’s end comes close, but { $cell } is { $needed } steps from { $anchor }, and it has only { $allowed } left.
hint-count-both = { $there ->
        [one] { $cell } is { $there } step from { $from } and { $back } from { $to }. That leaves none to spare, so it is { $number }.
       *[other] { $cell } is { $there } steps from { $from } and { $back } from { $to }. That leaves none to spare, so it is { $number }.
    }
hint-count-to-end = { $steps ->
        [one] { $cell } is { $steps } step from { $anchor }, so only { $number }, the end of the snake, gets that far.
       *[other] { $cell } is { $steps } steps from { $anchor }, so only { $number }, the end of the snake, gets that far.
    }
hint-count-colour = { $steps ->
        [one] { $cell } is { $steps } step from { $anchor }, so it is { $number }. Any detour would add two steps, and the snake ends at { $end }.
       *[other] { $cell } is { $steps } steps from { $anchor }, so it is { $number }. Any detour would add two steps, and the snake ends at { $end }.
    }
hint-count-alone = { $cell } is the only cell.

## Cells that only one gap can reach

hint-only-gap-fills = Only the gap from { $from } to { $to } can fill { $cell }.
hint-gaps-reaching = Only { $ranges } can reach it.
hint-visit-both = { $way ->
        [doubled] Even doubling back, visiting both { $one } and { $other } takes { $needed } steps. That gap has only { $allowed }.
       *[plain] Visiting both { $one } and { $other } takes { $needed } steps, but that gap has only { $allowed }.
    }
hint-visit-in-order = { $way ->
        [doubled] From { $start }, visiting { $one } before { $other } takes { $needed } steps, even doubling back. That gap has only { $allowed }.
       *[plain] From { $start }, visiting { $one } before { $other } takes { $needed } steps, but that gap has only { $allowed }.
    }
hint-gap-left = That leaves the gap from { $from } to { $to }, with no step to spare: { $cell } is { $number }.
hint-other-order = The other order of { $owned } and { $cell } takes exactly { $steps } steps, and puts { $number } at { $cell }.
hint-must-visit = { $count ->
        [one] { $noun ->
            [corner] Only the gap from { $from } to { $to } can reach corner { $cells }, so it must go there.
           *[cell] Only the gap from { $from } to { $to } can reach { $cells }, so it must go there.
        }
       *[other] Only the gap from { $from } to { $to } can reach { $cells }, so it must visit them.
    }
hint-visiting-routes = { $count ->
        [one] Just one of its routes passes { $cells }, and that one puts { $number } at { $cell }.
       *[other] Just two of its routes pass { $cells }. This one puts { $number } at { $cell }.
    }

## The choices: for a number, the cells that it can take; for a cell, the numbers

hint-homes-beside = { $subject ->
        [it] It must touch { $near }, which leaves { $cells }.
       *[number] { $number } must touch { $near }, which leaves { $cells }.
    }
hint-homes-between = { $subject ->
        [it] It must touch { $near } and { $far }, which leaves { $cells }.
       *[number] { $number } must touch { $near } and { $far }, which leaves { $cells }.
    }
hint-homes-towards = { $subject ->
        [it] It must touch { $near } and reach { $far } in { $far_steps } steps, which leaves { $cells }.
       *[number] { $number } must touch { $near } and reach { $far } in { $far_steps } steps, which leaves { $cells }.
    }
hint-homes-from-one = Counting { $near_steps } steps from { $near } leaves only { $cells } for { $number }.
hint-homes-from-two = Counting { $near_steps } steps from { $near } and { $far_steps } from { $far } leaves only { $cells } for { $number }.
hint-homes-anywhere = { $number } can only be at { $cells }.
hint-numbers = Only { $ranges } can reach { $cell }, and counting steps leaves { $numbers }.
hint-numbers-of-a-gap = { $there ->
        [one] Only one gap reaches { $cell }: { $there } step from { $from } and { $back } from { $to }, which allows { $numbers }.
       *[other] Only one gap reaches { $cell }: { $there } steps from { $from } and { $back } from { $to }, which allows { $numbers }.
    }
hint-dead-end = With just one empty neighbour, { $cell } must join a number beside it.
hint-dead-end-or-end = With just one empty neighbour, { $cell } must join a number beside it, or else be { $ends }.
hint-walled-in = With no empty neighbour, { $cell } can only join numbers beside it.
hint-leaves = That leaves { $numbers }.

## What takes the other choices

hint-only-way = But every way from { $from } to { $to } needs { $cells }.
hint-pair = So { $one } and { $other } fill both, which leaves { $cell } for { $number }.

## Lines: links between cells that are known before their numbers

hint-corner = { $count ->
        [one] { $noun ->
            [corner] Corner { $cells } has two exits, and needs both.
           *[cell] { $cells } has only two exits, and needs both.
        }
       *[other] { $noun ->
            [corner] Corners { $cells } each need both their exits.
           *[cell] { $cells } each need both their exits.
        }
    }
hint-only-exit = Dead end { $cell } needs its one empty neighbour.
hint-shared-exit = At { $exit }, it would block { $cell }’s only line to an empty cell.
hint-no-end-fits = Neither end of the snake fits there.
hint-needs-both = { $placed } needs both { $cells }, for { $lower } and { $higher }.
hint-used-up = The lines use up { $cells }.
hint-line-to = That leaves { $cell } only two ways in and out, so it must join { $partner }.
hint-clash-used-up = { $count ->
        [one] But { $cells } already has its two lines.
       *[other] But { $cells } already have their two lines.
    }
hint-clash-meets = Then the line would join { $last } to { $placed }.
hint-clash-leads-away = Then { $last } must join { $placed }, but the line leads away.
hint-clash-takes-exit = That takes away an exit that { $cell } needs.
hint-follow-line = The next numbers follow the line.
hint-clash-stuck = Then { $cell } must be { $last }, with nowhere for { $next }.
hint-clash-no-route = { $cause ->
        [cut-off] Then { $cell } must be { $last }, cut off from { $to }.
        [blocked] Then { $cell } must be { $last }, with no short way to { $to }.
       *[other] Then { $cell } must be { $last }, too far from { $to }.
    }

## What goes wrong after a supposition

hint-no-cell-for = Then { $placed } has no empty neighbour left for { $partner }.
hint-one-cell-for-both = Then { $placed } has only one empty neighbour left, for both { $lower } and { $higher }.
hint-then-no-bridge = Then no empty cell touches both { $from } and { $to }, for { $number }.
hint-then-distance = Then { $from } is too far from { $to }: { $needed } steps, not { $allowed }.
hint-then-blocked = That cuts the short way from { $from } to { $to }. Going round takes { $needed } steps, not { $allowed }.
hint-then-cut-off = That cuts { $from } off from { $to }: no way through empty cells is left.
hint-then-colour = Then no way from { $from } to { $to } takes exactly { $allowed } steps.
hint-then-dead-end = Then { $cell } is a dead end: the snake could get in, but not out again.
hint-then-dead-end-for = { $cause ->
       *[distance] Then { $cell } is a dead end: only { $number } could fill it, too far from { $to }.
        [blocked] Then { $cell } is a dead end: only { $number } could fill it, with no short way to { $to }.
        [cut-off] Then { $cell } is a dead end: only { $number } could fill it, cut off from { $to }.
        [colour] Then { $cell } is a dead end: only { $number } could fill it, at the wrong distance from { $to }.
    }
hint-then-dead-end-for-several = Then { $cell } is a dead end, which only { $numbers } could fill.
hint-then-walled-in = Then { $cell } has no empty neighbour, and no missing number fits between those around it.
hint-then-pocket = That closes off a pocket of { $size } cells.
# Follows it for a screen reader.
hint-pocket-place = It begins at { $place }.
hint-pocket-no-gap = No gap has both its ends beside it, so nothing can fill it.
hint-pocket-two-gaps = Only { $ranges } can enter. Whole, they fill { $sums } cells, never { $size }.
hint-pocket-no-sum = Only { $ranges } can enter, each whole or not at all: never exactly { $size } cells.
hint-pocket-too-long = { $count ->
        [one] Only { $ranges } can enter, and that gap is too long to fit inside.
       *[other] Only { $ranges } can enter, and each gap is too long to fit inside.
    }
hint-pocket-too-few = { $total ->
        [one] Only { $ranges } can enter, and that is just { $total } number.
       *[other] Only { $ranges } can enter, and that is just { $total } numbers.
    }
hint-detour = Then visiting { $cell } takes { $needed } steps, but { $from } to { $to } allows only { $allowed }.
hint-detour-open = Then { $cell } is { $needed } steps from { $anchor }, but the snake has only { $allowed } left.
hint-detour-cut-off = Then the gap from { $from } to { $to } can no longer get to { $cell }.
hint-then-unreached = Then no gap can fill { $cell }. The one from { $from } to { $to } would need { $needed } steps, not { $allowed }.
hint-then-unreached-open = Then no gap can fill { $cell }. It is { $needed } steps from { $anchor }, and the snake has only { $allowed } left.
hint-unreached = Then no gap can reach { $cell } any more.

## Nudges: at most 12 words, which never give the number

nudge-corner = { $corner ->
        [top-left] Look at the top-left corner.
        [top-right] Look at the top-right corner.
        [bottom-left] Look at the bottom-left corner.
       *[bottom-right] Look at the bottom-right corner.
    }
nudge-neighbour = Look at the empty cells around { $placed }.
nudge-bridge = What can join { $from } to { $to }?
nudge-count = Count the steps from { $from } to { $to }.
nudge-routes = Try drawing the routes from { $from } to { $to }.
nudge-open-gap = Count the steps from { $placed } to the end of the snake.
nudge-anywhere = Look for a cell where the snake must end.
nudge-direction = Which way can the snake leave { $placed }, and still arrive?
nudge-two-ways = How can the snake get in and out of the shaded cell?
nudge-reach = Which gap can reach the shaded cell?
nudge-needs-both = Which cells does { $placed } need, and who else wants them?
nudge-pocket = Count the shaded cells. Which gaps can fill them?
nudge-cut-off = Where must the snake pass to get from { $from } to { $to }?
nudge-pair = Which two numbers need the two shaded cells?
nudge-try-cells = Try each way out of { $placed }, and see what goes wrong.
nudge-try-numbers = Try each number that could fill the shaded cell.
nudge-reveal = No short reason was found here. A hint reveals a number.
nudge-wrong = One of your numbers is wrong.
# Follows a nudge for a screen reader.
nudge-place = Start at { $place }.

## The buttons of a hint, and its place among its cards

choice-show-me = Show me
choice-show-which = Show which
choice-place-all = Place all
card-position = { $position } of { $count }

explain-no-solution = This puzzle has no solution, so there is nothing to explain.
explain-undecided = The search ended before it found a solution, so there is nothing to explain.
