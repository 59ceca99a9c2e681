## Home

home-solved = Solved in { $time }
home-size = { $width }×{ $height }
home-begun = { $size }, in progress
home-play = Play
home-new = New
home-continue = Continue
home-see = See it
home-streak = { $days ->
        [0] Start a streak
       *[other] { $days }-day streak
    }
home-streak-again = Start a new streak
home-next-dailies = Both are solved. The next dailies come at midnight.
home-rule = { $moves ->
       *[side] Snake steps up, down, left and right.
        [king] King steps diagonally too, like a king in chess.
    }
guide-title = { $step ->
       *[easy] Start with Easy
        [medium] Next, try Medium
        [daily] Ready for the daily
    }
guide-text = { $step ->
       *[easy] A small board, to get the feel of it. Then comes Medium, and then the daily.
        [medium] A little larger, with longer gaps. After this you are ready for the daily.
        [daily] Everyone gets the same Hard puzzle each day. Solve it to start a streak.
    }

## Streaks. $days and $best are lengths of streaks, in days.

streak-solve-today = Solve today’s daily to keep it going.
streak-finish-yesterday = Finish yesterday’s daily today to keep your { $days }-day streak.
streak-solve-yesterday = One slip is forgiven: solve yesterday’s daily today to keep your { $days }-day streak.
streak-ended = Your { $days }-day streak has ended. Well played! Your best is { $best ->
        [one] { $best } day.
       *[other] { $best } days.
    }
streak-ended-best = Your { $days }-day streak has ended, and it stands as your best. Well played!
streak-best = Your best streak is { $best ->
        [one] { $best } day.
       *[other] { $best } days.
    }
# Buttons that lead to yesterday’s daily.
rescue-finish = Finish yesterday’s
rescue-play = Play yesterday’s
late-on-time = You began this daily in time. Finish it today, and it counts for your streak.
late-forgiven = Solve this daily today, and it counts for your streak. One slip in seven days is forgiven.
late-too-late = This daily’s day is over, so it will not count for your streak.

## The reminder and the widget

reminder-offer = Would you like a reminder each day? It stays silent once you have solved the daily.
reminder-title = { $days ->
        [0] Time for today’s puzzle
       *[other] Keep your { $days }-day streak
    }
reminder-text = { $moves ->
       *[side] Today’s Daily Snake is waiting for you.
        [king] Today’s Daily King is waiting for you.
    }
widget-waiting = Ready to play
widget-in-progress = In progress

## Calendar

calendar-legend = { $mark ->
       *[on-time] On time
        [late] Late
        [in-progress] In progress
        [missed] Missed
        [forgiven] Forgiven
        [skipped] Lost to the date line
        [unaided] Unaided
    }
calendar-day = { $date }, { $mark ->
        [on-time] solved on time
        [forgiven] solved a day late, and forgiven
        [late] solved late
        [in-progress] in progress
        [missed] missed
        [skipped] lost to the date line, which breaks no streak
        [waiting] ready to play
       *[closed] not open
    }
calendar-day-unaided = { $date }, { $mark ->
       *[on-time] solved on time, unaided
        [forgiven] solved unaided a day late, and forgiven
        [late] solved late, unaided
    }
# Counts of dailies: those solved, and all in the month.
calendar-solved = { $solved } of { $days } solved
calendar-complete = All { $days } solved: a complete month!
day-closed = Not open
day-not-played = Not played
day-in-progress = In progress, { $time } so far
day-on-time = It was on time, and counted for your streak.
day-forgiven = It was a day late and forgiven, so it counted for your streak.
day-late = It was late, so it did not count for your streak.
day-skipped = You lost this date to the date line, so it breaks no streak.
day-replay = Play again

## History

# $moves is side or king, and $level is easy, medium, hard or expert, here and below.
history-level = { moves-name }, { level-name }
game-title-custom = Custom { moves-name }
game-title-shared = Shared puzzle
game-title-replay = Replay
caption-custom = Custom { moves-name }: { level-name }, { $width }×{ $height }
caption-custom-four-fold = Custom { moves-name }: { level-name }, { $width }×{ $height }, four-fold
solved-unaided = Solved in { $time } with no hints
solved-with-hints = { $count ->
        [one] Solved in { $time } with { $count } hint
       *[other] Solved in { $time } with { $count } hints
    }
solved-with-nudges = { $count ->
        [one] Solved in { $time } with { $count } nudge
       *[other] Solved in { $time } with { $count } nudges
    }
solved-with-checks = { $count ->
        [one] Solved in { $time } with { $count } check
       *[other] Solved in { $time } with { $count } checks
    }
solved-with-marking = Solved in { $time } with mistakes marked
game-gone = This game is no longer on this device.
game-overtaken = This game has changed since you opened it. Open it again to go on.

## Sharing

# The two lines above a game’s board, such as “Daily Snake” and “Friday 25 December”.
share-name = { $title } · { $subtitle }
share-heading = Number Snake · { $name }
share-streak = 🔥 { $days }-day streak
share-challenge = Can you beat it? Open the link, or paste this message into Number Snake.
    { $link }
# $grid is such as “King, 6×5”.
share-invitation = Try this Number Snake puzzle ({ $grid }). Open the link, or paste this message into the app.
    { $link }
# On the picture of a puzzle. Each is one line, which is made smaller if it is long.
paper-title = Number Snake
paper-goal = Fill in 1 to { $last }. Each number touches the next.
paper-steps = { $moves ->
       *[side] Step up, down, left or right, never diagonally.
        [king] Step up, down, left, right or diagonally.
    }
# Captions under two times.
challenge-you = { $help ->
       *[none] you
        [some] you, with help
    }
challenge-friend = { $help ->
       *[none] your friend
        [some] your friend, with help
    }
# $lead is the difference of the times, such as 0:42.
challenge-faster = You were { $lead } faster.
challenge-slower = Your friend was { $lead } faster.
challenge-tie = A tie, to the second!
next-custom = Another like this
next-yesterday = { $moves ->
       *[side] Solve yesterday’s Daily Snake
        [king] Solve yesterday’s Daily King
    }

## Statistics

statistics-daily = Daily
statistics-solved = solved
statistics-best = best time
statistics-median = median time
statistics-best-streak = best streak
statistics-none = –
statistics-plot = { $count ->
        [one] Your only time so far is { $latest }.
       *[other] Your last { $count } times run from { $fastest } to { $slowest }. The latest is { $latest }.
    }

## Problems with the saved files

store-recovered = { $file ->
        [results] The file that holds some of your results was damaged. Its last good copy is in use.
        [game] The file that holds a game in progress was damaged. Its last good copy is in use.
        [editor] The file that holds the solver’s grid was damaged. Its last good copy is in use.
       *[settings] The file that holds your settings was damaged. Its last good copy is in use.
    }
store-damaged = { $file ->
        [results] The file that holds some of your results was damaged, and so was its copy. It has been set aside.
        [game] The file that holds a game in progress was damaged, and so was its copy. It has been set aside.
        [editor] The file that holds the solver’s grid was damaged, and so was its copy. It has been set aside.
       *[settings] The file that holds your settings was damaged, and so was its copy. It has been set aside.
    }
store-newer = { $file ->
        [results] The file that holds some of your results is from a newer version of Number Snake. Update the app to see them. New results are saved as usual.
        [game] The file that holds a game in progress is from a newer version of Number Snake. It is left as it is, so changes to it are not saved until you update the app.
        [editor] The file that holds the solver’s grid is from a newer version of Number Snake. It is left as it is, so changes to it are not saved until you update the app.
       *[settings] The file that holds your settings is from a newer version of Number Snake. It is left as it is, so changes to it are not saved until you update the app.
    }
store-unreadable = { $file ->
        [results] The file that holds some of your results could not be read. It has been kept.
        [game] The file that holds a game in progress could not be read. It has been kept.
        [editor] The file that holds the solver’s grid could not be read. It has been kept.
       *[settings] The file that holds your settings could not be read. It has been kept.
    }
store-game-vanished = The file that holds a game in progress has gone missing, and so has its copy.
store-results-vanished = Some of your results have gone missing from this device. If you have a backup, import it to bring them back.
store-in-use = Your progress is in use by another copy of Number Snake. You can play here, but nothing is saved.
# $cause is the system’s own English text.
store-not-listed = Your saved progress could not be read ({ $cause }). You can play all the same.
store-full = The device is full, so your progress is not being saved. You can play on: it is saved as soon as there is room.
store-not-written = Your progress could not be saved ({ $cause }). You can play on: saving is tried again.
store-not-erased = Some of your data could not be erased ({ $cause }).

## Backups

backup-added = Added { $results ->
        [one] 1 result
       *[other] { $results } results
    } and { $games ->
        [one] 1 game
       *[other] { $games } games
    } in progress.
backup-nothing-new = Nothing was added.
# $added is one of the two whole sentences above.
backup-left-out = { $added } { $games ->
        [one] 1 game was left out, because another is in progress in its place.
       *[other] { $games } games were left out, because others are in progress in their places.
    }
backup-too-large = This file is too large to be a Number Snake backup. The limit is { $limit } MB. Nothing has changed.
backup-foreign = This file is not a Number Snake backup. Nothing has changed.
backup-newer = This backup is from a newer version of Number Snake. Update the app to import it. Nothing has changed.
backup-damaged = This backup is damaged or incomplete. Nothing has changed.
