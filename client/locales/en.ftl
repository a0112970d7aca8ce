## Everywhere

stonehall = Stonehall
switch-language = 中文
switch-theme = Light or dark
back = Back
cancel = Cancel
close = Close
save = Save
loading = Loading…
you = You
black = Black
white = White
board = Board
game-gomoku = Gomoku
game-go = Go
game-reversi = Reversi
minutes = { $count } min
seconds = { $count } s
unit-minutes = {" "}min
unit-seconds = {" "}s
ok = OK
done = Done.
open = Open
open-named = Open { $name }
go-ahead = Go ahead
name = Name
no-dialog = No file dialog could be opened. On Linux, install zenity or a desktop portal.
menu = Menu
moves = Moves
with-news = { $name }, something new
share = Share a link
share-about = Anybody on this network can open it in a browser.
qr-code = QR code for { $link }
no-data-folder = This user has no data folder. Name one with --folder.
no-graphics =
    Stonehall cannot open its window: this computer offers no display with OpenGL 2 or later. A newer graphics driver may help.
    You can still play. Run stonehall-server, which needs no graphics, and open http://localhost:5515 in a browser; or open the address of somebody else's hall.
no-storage = This browser does not let the page remember anything. If you close it during a game, you lose your seat.

## Home

home-welcome = Gomoku, Go and Reversi, with the people around you
home-join = Join
home-join-about = Somebody is hosting. Pick their hall, or type its address.
home-host = Host
home-host-about = Open a hall for others on this network. You can play too.
home-host-running = Your hall is open. See its address and who is in it.
home-local = Play on this computer
home-local-about = Two people at one screen.
home-local-running = Your game is waiting where you left it.
brief-gomoku = Take turns to place a stone. The first with five in a row, in any direction, wins.
brief-go = Surround empty points and capture stones. Whoever holds more of the board wins.
brief-reversi = Trap the other colour between your discs to flip it. Whoever ends with more discs wins.
rules-of = The rules of { $game }
open-record = Open a game record
open-record-about = or drop one on this window, or paste its text
home-join-page = Play the others in this hall.
home-local-page = Play on this device

## Rules

rules = Rules
rule-five-title = Five in a row
rule-five = Black begins, and the players take turns to put a stone on an empty point. The first to make an unbroken row of five, across, down or diagonally, wins. Under freestyle rules a longer row wins too. A full board is a draw.
rule-standard-title = Standard rules
rule-standard = Only exactly five wins. A stone on the marked point would make six, which may be played but wins nothing.
rule-renju-title = Renju
rule-renju = To even out the first move, Black may not make two open threes at once, two fours at once, or a row of six or more, unless the same stone makes five. The board marks these points; point at one to see why. White has no such limits. Either player may pass, and two passes in a row are a draw.
rule-swap2-title = The Swap2 opening
rule-swap2 = The first player places three stones: black, white, black. The second chooses a colour, or adds a white and a black stone and lets the first choose. White moves next. It pays to set up an even position.
rule-taraguchi-title = The Taraguchi-10 opening
rule-taraguchi = The first five stones go on the centre and within the central 3×3, 5×5, 7×7 and 9×9. After each, the other player may swap colours. After the fourth, Black may instead propose ten fifth moves, no two of them symmetrical, and White picks one.
rule-capture-title = Capturing
rule-capture = Black begins, and the players take turns to put a stone on an empty point. Stones joined along the lines are a group, and the empty points beside it are its liberties. Fill a group's last liberty and it is captured: here Black would take two stones. You may not leave your own group without a liberty, unless the move captures.
rule-ko-title = Ko
rule-ko = Black has just captured a stone. White may not take back at once, since that would repeat the position, and must first play elsewhere. Under area scoring no earlier position may ever be repeated.
rule-count-title = Counting
rule-count = Pass when nothing is left to gain. After two passes, click the groups that cannot escape capture to mark them dead, and both accept; if you disagree, play on. Area scoring counts your stones and the points that they surround. Territory scoring counts those points and your prisoners.
rule-komi-title = Komi and handicap
rule-komi = White gets extra points, the komi, for moving second: usually 7.5 under area scoring (3¾ stones) and 6.5 under territory scoring. Between unequal players, Black starts with two to nine stones on the board and White moves first.
rule-flip-title = Flipping
rule-flip = Black begins. Place a disc so that a straight line of the other colour lies between it and another of yours. Every disc trapped in this way, in any direction, turns to your colour. The dots show where you may play.
rule-pass-title = Passing
rule-pass = Every move must flip a disc. A player who has no such move passes, and the other moves again: here White has none. You may not pass otherwise.
rule-discs-title = Winning
rule-discs = The game ends when neither player can move, usually with a full board. Whoever has more discs wins. A disc in a corner can never be flipped.

## Choosing a game

terms-game = Game
terms-rules = Rules
terms-board = Board
terms-other-size = Other
terms-opening = Opening
terms-scoring = Scoring
terms-handicap-stones = Handicap
terms-komi-points = Komi
terms-clock = Clock
terms-first = First move
terms-handicap = Handicap { $stones }
terms-komi = Komi { $komi }
terms-no-clock = No clock
terms-per-move = { $time } a move
terms-rated = Rated
variant-freestyle = Freestyle
variant-standard = Standard
variant-renju = Renju
opening-free = Free
opening-swap2 = Swap2
opening-taraguchi10 = Taraguchi-10
scoring-area = Area
scoring-territory = Territory
clock-none = None
clock-fischer = Fischer
clock-byoyomi = Byo-yomi
clock-per-move = Per move
clock-custom = Your own
clock-main = Main time
clock-increment = Time added after each move
clock-periods = Number of periods
clock-period = Length of a period
clock-limit = Time for each move
start-game = Start the game
terms-you-play = You play
by-lot = By lot

## Joining

nickname = Nickname
address = Host's address
address-hint = Such as 192.168.1.20
invitation = Invitation code
password = Password
stay-logged-in = Stay logged in on this computer
join = Join the hall
connecting = Connecting…
recent = Recent halls
trust-new-key = It is the right hall: join it
address-empty = Type the address that the host's screen shows.
address-bad-host = That is not an address. One looks like 192.168.1.20.
address-bad-port = The port, after the colon, must be a number from 1 to 65535.
trouble-unknown-host = No computer by that name was found. Try the numbers that the host's screen shows.
trouble-refused = That computer refused the connection. Check the address, and that the host has pressed Start.
trouble-timed-out = Nothing answered. Check the address, and that the host's firewall lets Stonehall through.
trouble-unreachable = That address cannot be reached. Check that both computers are on the same network.
trouble-not-a-hall = Something answered at that address, but it is not a Stonehall hall.
trouble-key-changed = This is not the hall that was at this address before. Nothing has been sent to it. Join only if the host's screen shows the key { $key }.
trouble-lost = The connection was lost. Try again.
link-reconnecting = Connection lost. Reconnecting…
link-host-stopped = The host has stopped. Waiting for the hall to open again…
link-shaky = The host is not answering…
link-paused = Paused: the host's disk is full or failing.
found = Halls on this network
found-none = Looking… If none appears, type the address from the host's screen.
found-about = { $players } here · { $address }
join-named = Join { $name }
have-transfer-code = I have a code to change device
am-organiser = I am the organiser
transfer-code = Code from the organiser
organiser-code = Organiser's code
https-needed = Here you play as a guest, tournaments included. Accounts, ratings and organising need HTTPS.
https-open = Open over HTTPS
https-about = Your browser will warn you once, because the hall made its own certificate. A guest's games stay with this page, so finish yours first.
download-program = Download Stonehall for { $system }

## Hosting

host-about = Others on this network will find your hall, or join by its address. If Windows asks about the firewall, allow Stonehall.
host-start = Start
host-tell = Others press Join and pick your hall, or type this address:
host-no-network = This computer is not on a network. Connect to Wi-Fi or a cable, and its address will show here.
host-virtual = VPN or virtual machine
host-hint = A second window on this computer joins { $own }. The hall's key is { $key }.
copy = Copy
copied = Copied { $address }
host-connected = Connected
host-play = Go to the lobby
host-stop = Stop hosting
host-stop-confirm = Yes, stop
hosting-at = Hosting at { $address }
hosting-alone = Hosting, with no network
ask-stop =
    { $games ->
        [one] A game is
       *[other] { $games } games are
    } still being played in your hall. Every move is saved, but nobody can play on until you host again.
host-options = Invitation code and port
host-invitation = Invitation code (leave it empty to let anybody in)
host-port = Port
host-data = Games and accounts are kept in
host-other-folder = Use another folder
host-usual-folder = Use the usual folder
host-back-up = Back up
host-restore = Restore
host-stop-first = Stop hosting first.
ask-restore = Replace this hall's games and accounts with those in { $path }? The present ones will be kept in a file beside them.
restore = Replace them
restored = The backup has been restored.
restored-and-kept = The backup has been restored. What it replaced is in { $path }
host-port-in-use = Port { $port } is in use. Another window may be hosting already: join it, or choose another port below.
host-failed = The hall could not start: { $cause }
store-in-use = Another hall is using { $path }. Stop it, or use another folder.
store-damaged = { $path } is damaged, and has been left as it is. Restore a backup, or use another folder.
store-foreign = { $path } is not a Stonehall file, and has been left as it is.
store-newer = { $path } was saved by a newer Stonehall, and has been left as it is. Update this one to open it.
store-missing = Nothing has been saved in { $path } yet.
store-exists = { $path } exists already.
hall-of = { $nickname }'s hall
host-nobody-yet = Nobody else has joined yet.
host-firewall = If others cannot find or reach the hall: allow Stonehall through this computer's firewall, for public networks too, and check that everybody is on the same Wi-Fi. Guest, school and hotel Wi-Fi often keeps devices apart. A phone's hotspot or a home router does not.
host-scan = Scan to play in a browser, with nothing to install:
host-no-web = This program was built without the browser client, so phones cannot join. To build it in, run:
copy-link = Copy the link
hosting-short = Your hall
host-use-address = Use this one

## The lobby

lobby = Lobby
leave = Leave
leave-confirm = Yes, leave
ask-leave = Your game is not over. If you stay away, your opponent may win it. Join again from this device to play on.
lobby-quick = Quick game
find-opponent = Find opponent
lobby-waiting = Waiting for an opponent…
lobby-playing = You are in a game
return-to-game = Return to your game
lobby-choose = Choose a game
find-opponent-for-this = Find opponent for this game
lobby-seeks = Waiting to play
lobby-no-seeks = Nobody else is waiting.
play = Play
play-against = Play { $nickname }
activity-seeking = Waiting to play
activity-playing = Playing
activity-idle = In the lobby
tab-play = Play
tab-tournaments = Tournaments
tab-organise = Organise
lobby-search =
    Search { $online ->
        [one] 1 player
       *[other] { $online } players
    }
lobby-nobody-found = Nobody here has such a name.
organiser = Organiser
block = Block
unblock = Unblock
blocked = Blocked
whisper = Whisper
whisper-to = To { $nickname }
whisper-from = { $nickname } whispers
whisper-stop = To everybody
whisper-usage = To whisper, type /w, a nickname and your message.
lobby-chat-hint = Chat, or /w name
chat-silenced = The organiser has turned your chat off.
unread = { $count } unread
call-game = Your game
call-offer = Your opponent is asking
call-result = Your game has ended
challenge = Challenge
challenge-title = Challenge { $nickname }
challenge-send = Send the challenge
challenge-from = { $nickname } challenges you
challenge-you-play = You play { $colour }
challenge-declined = { $nickname } has declined your challenge.
lobby-challenged = Waiting for { $nickname }…
accept = Accept
private = Private
private-about = Nobody else can watch this game or find it afterwards.
tab-events = Events
tab-people = People
ask-leave-tournament = You are in a tournament. If you are not in the hall when your game begins, you may forfeit it.

## A game

your-turn = Your turn
turn-of = { $name } to move
tally-discs =
    { $count ->
        [one] 1 disc
       *[other] { $count } discs
    }
tally-captures = { $count } captured
series-wins = { $count } won
disconnected = Disconnected
has-left = Has left
clock-of = { $name } has { $time }
clock-low = { $name } has only { $time }
periods-left = { $count }×
clocks-stopped = The clocks are stopped until both players are back.
first-move-in = The first move is due in { $time }.
pass = Pass
move-pass = pass
passed = { $name } passed.
passed-by-force = { $name } had no disc to flip, and so had to pass.
play-resumed = Play goes on. Two more passes start the count again.
past-title = Looking back at move { $number }
past-return = Back to the game
moves-none = No moves yet
step-first = To the start
step-previous = One move back
step-next = One move on
step-last = To the end
step-slider = Move
step-numbers = Move numbers
chat = Chat
chat-hint = Say something
send = Send
more = More
undo = Undo
new-game = New game
restart = Restart
ask-new-game = The game on this computer is not over. Throw it away and start again?
resign = Resign
resign-confirm = Yes, resign
ask-resign = Resign this game?
ask-resign-for = Does { $name } resign this game?
their-turn = Your opponent's turn
player-number = Player { $number }
chat-unsent = Not sent yet: { $text }
place-at = Play { $at }
preview-how = Touch another point or drag to move the stone.
game-missing = Looking for the game. If it is private or has been deleted, it cannot be shown.
spoken-move = { $colour } plays { $at }.
spoken-capture = { $colour } plays { $at } and captures { $count }.
spoken-chat = { $nickname } says: { $text }
time-is-short = Ten seconds left.

## Openings

opening-place = Opening: place a stone for { $colour }.
opening-centre = Opening: the first stone goes on the centre.
opening-within = Opening: place a stone for { $colour } within the central { $side }×{ $side }.
opening-choosing = Opening: colours are being chosen.
opening-pick = Opening: one of the ten proposed points is picked as Black's fifth move.
choose-title = Choose your colour
choose-title-for = { $name } chooses a colour
choose-detail = { $colour } moves next.
choose-colour = Be { $colour }
choose-place-two = Add two stones
choose-propose = Propose ten
propose-title = { $count } of 10 points picked
propose-detail = Choose ten points for your fifth move, no two of them symmetrical. White will pick one.
propose-send = Propose these
opening-settled = The opening is over, and you are { $colour }.

## Offers

offer-draw = Offer draw
ask-takeback = Take back
offer-restart = Ask to restart
agree = Agree
decline = Decline
offered-draw = You have offered a draw.
offered-takeback = You have asked to take back a move.
offered-restart = You have asked to restart.
offered-rematch = You have offered a rematch.
offers-draw-title = A draw?
offers-draw = { $name } offers a draw. Making a move declines it.
offers-takeback-title = Take back?
offers-takeback = { $name } asks to go back to before move { $number } ({ $at }).
offers-restart-title = Start again?
offers-restart = { $name } asks to restart this game from the beginning.
offers-rematch = Your opponent wants a rematch.
rematch = Rematch
rematch-accept = Accept rematch
new-opponent = New opponent
play-again = Play again
claim-in = You may claim the win in { $time } if your opponent is not back.
claim-title = Your opponent is still away
claim-detail = { $name } has been away for more than two minutes.
claim-win = Claim the win
keep-waiting = Keep waiting

## Counting, and results

scoring-how = Mark the dead groups, then accept.
scoring-waiting = Waiting for your opponent to accept.
scoring-accepted = { $name } has accepted.
scoring-last = If you play on, all stones will count as alive.
scoring-accept = Accept the score
scoring-resume = Play on
zi-count = Black has { $zi } 子
zi-lead = { $colour } leads by { $zi } 子
result-you-win = You win
result-wins = { $winner } wins
result-draw = Draw
result-void = No result
reason-five = Five in a row
reason-full-board = The board is full
reason-agreement = By agreement
reason-resignation = { $loser } resigned
reason-timeout = { $loser } ran out of time
reason-abandoned = { $loser } left the game
reason-both-left = Both players left
reason-aborted = The game was called off
reason-score = Black { $black }, White { $white }
verdict-points = By { $points }
result-you-lose = You lost
reason-ruled = Decided by the organiser
zi-win = { $colour } by { $zi } 子

## Records

review = Review
review-hint = Play on the board to try a move. The arrows step through the game and its variations.
review-variations = Variations
review-variation = Variation { $at }
review-main-line = Back to the main line
review-previous-game = Previous game
review-next-game = Next game
review-of-games = Game { $number } of { $count }
filter-records = Game records
filter-backup = Stonehall backups
filter-all = All files
saved = Saved { $path }
saved-without = Saved { $path }. That format leaves out: { $lost }. SGF keeps everything.
loss-variations = variations
loss-comments = comments
loss-names = names
loss-rules = rules
unreadable = That record cannot be read: { $cause }.
unreadable-at = That record cannot be read: { $cause } (line { $line }, column { $column }).
record-too_large = it is over 32 MiB or 500,000 games
record-not_a_record = it is not SGF, GGF, PSQ or a list of moves
record-unclosed = a “{ $detail }” is never closed, so it may have been cut short
record-unexpected = “{ $detail }” does not belong there
record-unsupported_game = the game “{ $detail }” is not Go, Reversi or Gomoku
record-unsupported_size = the board size “{ $detail }” is not supported for this game
record-bad_point = “{ $detail }” is not a point on the board
record-illegal_move = the move “{ $detail }” cannot be played there
unwritable-empty = There is nothing to save.
unwritable-wrong_game = That format is for another game. Save as SGF instead.
unwritable-several_games = That format holds only one game. Save as SGF instead.
unwritable-setup_stones = That format cannot hold stones that were set up. Save as SGF instead.
unwritable-out_of_turn = That format cannot hold these passes or moves out of turn. Save as SGF instead.
unwritable-ambiguous = In that format these moves would be read as another game. Save as SGF instead.
unwritable-too_large = The file would be too large to open again. Save fewer games at a time.
file-error = { $path }: { $cause }
file-not-found = there is no such file or folder
file-not-allowed = permission was denied
file-disk-full = the disk is full
preferences-unsaved = Your settings and the game on this computer cannot be saved. { $cause }
preferences-set-aside = Your settings could not be read, and have been moved to { $path }
downloaded = Saved { $name } to your downloads.
ask-drop-variations = Your variations and comments are not saved. Leave without them?
review-search = Search by player, file, date or event
no-records = There are no game records in that folder.
too-many-files = That is too much at once. Open up to { $most } files, of 32 MiB together.
some-unreadable =
    { $count ->
        [one] One file was left out: { $name }.
       *[other] { $count } files were left out. The first is { $name }.
    } { $cause }
review-undo = Undo
review-comment = Comment
review-comment-text = The comment on this move
review-none-found = No game matches.
loss-result = the result
loss-date = the date
loss-event = the event

## Profiles and accounts

my-games = My games
profile = Profile
profile-guest = Guest
profile-results = { $wins } won · { $draws } drawn · { $losses } lost
profile-unrated = No rated games
profile-chart = { $game } rating over time
history-all = All
history-search = Search by opponent
history-none = No finished games were found.
history-against = Against { $nickname }
history-won = Won
history-lost = Lost
history-newer = Newer
history-older = Older
history-page = Page { $page }
history-export = Save all as SGF
history-exporting = Fetched { $count }…
leaders = Leaderboard
leaders-none = Nobody has played a rated game of this yet.
leaders-provisional = A “?” marks a rating that rests on only a few games.
games-count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
account = Account
account-add = Add a password
account-about = A password reserves the nickname { $nickname } in this hall and keeps your games. With it you can play rated games, and join from another computer.
account-change = Change your password
password-current = Current password
password-new = New password (8 characters or more)
password-repeat = New password again
password-mismatch = The two new passwords differ.
account-save = Save the password
account-password-saved = Your password has been saved.
account-log-out = Log out
account-log-out-elsewhere = Log out on other computers
account-logged-out-elsewhere = Other computers now need your password.
account-delete = Delete the account
account-delete-about = This frees your nickname and removes your ratings and history. Your opponents keep the games, without your name. It cannot be undone.
account-delete-for-good = Delete for good

## Watching

watch = Watch
watch-game = Watch { $players }
versus = { $black } – { $white }
live-games = Games in progress
live-none = No games are being played.
wall = Wall view
full-screen = Full screen
spectator = { $nickname } (watching)
kibitz-hint = Players see this after the game
scoring-watching = The players are marking dead stones.

## Organising

desk-everybody = Everybody
announcement = An announcement
announcement-title = From the organiser
announce = Announce
announcement-take-down = Take it down
hold-games = Pause all games
release-games = Resume all games
held-title = Paused
held = The organiser has paused all games and clocks.
desk-house = House rules
classroom = Classroom
classroom-about = Turns off whispers and new passwords. You can then paste the class's names below.
hall-name = The hall's name
hall-welcome = Welcome text
allow-chat = Chat
allow-whispers = Whispers
allow-passwords = New passwords
class-list = Only these names may join (paste a list, or leave it empty)
class-count =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
class-bad-name = “{ $name }”: { $cause }
class-too-long = A list can have at most { $most } names.
house-save = Save the rules
desk-person = One player
desk-person-about = Click a name in the list of players, or type any nickname here
mute = Mute
unmute = Unmute
kick = Kick
ban = Ban
unban = Lift the ban
ask-ban = Ban { $nickname }? They lose any game and tournament place. Their nickname stays banned, and their window for 12 hours.
move-guest = Move to another device
code-transfer = On the new device, { $nickname } presses Join, then “I have a code to change device”. This code works once, within ten minutes.
reset-password = Reset the password
ask-reset = Give { $nickname } a new password, and log them out everywhere?
code-password = { $nickname } can now join with this password, and should then change it.
free-nickname = Free the nickname
ask-free = Free “{ $nickname }” for somebody else? Its holder loses any game and tournament place. If it is an account, the account is deleted for good.
decide = Decide
abort = Abort the game
ask-decide = End the game between { $black } and { $white }: { $ruling }?
muted = Muted
refuse-nickname = Make them choose another nickname
ask-refuse-nickname = Ban the nickname “{ $nickname }”? Its holder loses any game and tournament place, and can join again under another.

## Tournaments

tournament = Tournament
tournaments-none = There are no tournaments.
tournament-new = New tournament
tournament-unnamed = { $game } tournament
tournament-create = Create the tournament
format = Format
format-swiss = Swiss
format-swiss-about = Players with the same score meet. Five rounds find a winner among 32.
format-round-robin = Round robin
format-round-robin-about = Everybody plays everybody once.
format-mcmahon = McMahon
format-mcmahon-about = A Swiss in which stronger players start ahead: a point for each 100 of rating, up to the bar. You can set anybody's start.
rounds = Rounds
bar = Bar
follow-on = Later rounds start by themselves
stage-open = Open for entries
stage-round = Round { $round } of { $rounds }
stage-finished = Finished
stage-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
tournament-enter = Enter
tournament-you-are-in = You are in. Stay in the hall: each game opens by itself, and whoever is away for three minutes forfeits it.
withdraw = Withdraw
ask-withdraw = Withdraw from this tournament? Your results so far stand.
withdraw-them = Withdraw this player
re-enter = Bring back
withdrawn = withdrawn
wooden = wooden board
absent = away
entrant-name = Name of a player to add
entrant-hint = Add a player by name. Somebody who is not in the hall plays on a wooden board.
entrant-add = Add
starting-score = Starting score: { $score }
round = Round { $round }
round-pair = Pair round { $round }
round-unfinished = Some boards have no result yet.
round-start = Start round { $round }
round-discard = Discard the pairing
round-previous = Previous round
round-next = Next round
draft-how = Not started. Click two names to exchange them.
draft-repeat = They have met before
tournament-finish = Finish early
ask-finish-tournament = End this tournament now? Games without a result will count for nothing.
tournament-delete = Delete
ask-delete-tournament = Delete this tournament and its standings? Its games stay in their players' histories.
pairings = Pairings
pairings-none = The first round has not been paired.
bye = Bye
board-waiting = Waiting
result-enter = Enter the result
result-of-board = Result of board { $board }
result-forfeits = { $name } forfeits
result-both-forfeit = Both forfeit
result-clear = Clear the result
standings = Standings
standings-none = Nobody has entered yet.
place = Place
rating = Rating
score = Score
buchholz = Buchholz
sonneborn-berger = Sonneborn-Berger
crosstable-key = Each round shows the colour, the opponent's No. and the result: + won, − lost, = drawn, * by forfeit.
export-standings = Save standings
export-games = Save games
player = Player
standings-how = Click a name to withdraw that player, bring them back or, in a McMahon, set their starting score.
tournament-opened = The tournament “{ $name }” is open for entries.
line-number = No.
busy = in another game
is-here-now = They are here now
started-on = started on { $score }
stage-open-for =
    Open for entries · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
tournament-rated = Only players with a password can enter a rated tournament.
duty-play = Your game is being played.
duty-hurry = Your tournament game is waiting. It opens when your present game ends.
duty-hurry-short = Your tournament game is waiting for you.
duty-await-opponent = Your game opens when { $name } is ready.
duty-wood = Play { $name } on a wooden board, and tell the organiser the result.
duty-bye = You have a bye in round { $round }.
duty-next-round = The next round starts within half a minute.
duty-await-round = Stay in the hall. Your next game opens by itself.
duty-finished = The tournament is over. First place: { $winner }. Your place is { $place }.
round-redrafting = Pairing again…
tournament-gone = There is no such tournament. It may have been deleted.
enter-everybody = Add everybody else in the hall ({ $count })

## The computer

home-computer = Against the computer
home-computer-about = Eight levels, with hints and a coach.
computer = Computer
computer-level = Computer, level { $level }
computer-thinking = The computer is thinking…
lobby-computer-instead = Nobody yet? Play the computer
opponent = Opponent
opponent-person = Another person
level = Level
level-beginner = For beginners
level-casual = For casual players
level-practised = For practised players
level-strongest = Its strongest
hint = Hint
hint-is = The computer would play { $at }.
thinking = Thinking…
territory = Territory
estimate = Estimate: { $colour } leads by about { $points }.
suggest = Suggest
suggest-same = The computer would mark the same stones.
analyse = Analyse
coach-working = Position { $done } of { $all }
coach-graph = Who was ahead
coach-chance = Black's chance here is { $percent }%
coach-no-mistakes = The coach found no big mistakes.
turning-point = Turning point { $at }
coach-mistake = { $colour } played { $played }, which cut its chance by { $percent } points. { $better } was better.
coach-line = Show the line
try-again-here = Try again from here
cannot-play-on = The computer cannot take this position up: it has stones that were set up, or moves that the referee would refuse.
setup-from = { $game }, from the position after move { $number }.
program = Program
built-in = Built in
programs = Other programs
programs-link = Use another program, such as Rapfi, KataGo or GNU Go
programs-about = A Gomocup program for Gomoku, or a GTP program for Go or Reversi, can be your opponent or your coach. It runs with your rights, so add only one that you trust.
program-path = The program's file
browse = Choose a file
program-arguments = Arguments, if it needs any
program-add = Try it and add it
program-trying = Starting the program…
remove = Remove
stuck-title = The program has failed
stuck-retry = Ask it again
stuck-built-in = Use the built-in one
engine-cancelled = The search was cancelled.
engine-game_over = The game is over.
engine-cannot_start = The program could not be started: { $detail }
engine-crashed = The program stopped unexpectedly. { $detail }
engine-hung = The program did not answer within { $detail } seconds.
engine-illegal_move = The program played { $detail }, which is against the rules.
engine-nonsense = The program's answer makes no sense: { $detail }
engine-refused = The program refused { $detail }
engine-too_much_output = The program wrote too much.
engine-unsupported = That program's protocol cannot describe this game or position.
worker-failed = it could not be fetched from the hall
program-quote = A double quote is not closed.

## Settings

settings = Settings
language = Language
theme = Theme
theme-system = Automatic
theme-light = Light
theme-dark = Dark
scale = Size
board-kaya = Kaya
board-walnut = Walnut
board-paper = Paper
board-slate = Slate
sound = Sounds
sound-on = Turn sound on
sound-off = Turn sound off
volume = Volume
music = Quiet background music
confirm-moves = Confirm moves with the mouse too
reduced-motion = Reduce motion
keys-about = On a keyboard, Tab goes from one control to the next and Alt+Left goes back. On the board, the arrow keys choose a point and Enter plays it. Page Up and Page Down step through the moves.

## What the hall or the referee refuses

error-bad_message = The hall did not understand that. Use the same version of Stonehall as the host.
error-line_too_long = That was too long to send.
error-unsupported_protocol = The host runs a different version of Stonehall. Install the same version on both computers.
error-not_logged_in = Join the hall first.
error-already_logged_in = You have joined already.
error-nickname_taken = Somebody here has that nickname, or one that looks like it. Choose another.
error-nickname_held = That nickname is kept for an unfinished game or tournament. If it is yours, join from the computer that you played on, or ask the organiser for a code. Otherwise choose another nickname.
error-password_needed = That nickname belongs to an account. Give its password, or choose another nickname.
error-wrong_password = That password is wrong.
error-no_such_account = There is no account with that nickname.
error-too_many_guesses = There have been too many wrong guesses. Wait a minute.
error-unencrypted = Accounts and the organiser's code need an encrypted connection. In a browser, open this page over HTTPS.
error-invitation_needed = This hall needs an invitation code. Ask the host for it.
error-wrong_invitation = That invitation code is wrong, or the host has changed it.
error-account_needed = That needs an account. Add a password first.
error-uneven_rated = A rated game has no handicap and the usual komi.
error-unknown_game = There is no such game.
error-not_a_player = You are not a player in this game.
error-already_playing = Finish your game first.
error-too_fast = That is too fast. Wait a moment.
error-too_many_watched = You are watching too many games. Leave one first.
error-address_full = There are too many connections from your address.
error-hall_full = The hall is full.
error-replaced = You have joined from somewhere else, so this window has left the hall.
error-paused = The host's disk is full or failing. Games are paused until it can save again.
error-unreadable = The host cannot read its stored games.
error-shutting_down = The host has stopped the hall.
error-not_your_turn = It is not your turn.
error-stale_move = The game has moved on since you made that move.
error-stale_offer = That offer is no longer open.
error-game_over = The game is over.
error-out_of_time = Your time has run out.
error-game_not_over = A rematch can be offered once the game is over.
error-own_offer = Only your opponent can answer your offer.
error-offer_pending = That offer is waiting for an answer.
error-offer_too_soon = That was just turned down. Play on before you ask again.
error-offer_exhausted = That has been turned down, and cannot be offered again in this game.
error-nothing_to_take_back = There is no move to take back.
error-opponent_left = Your opponent has left.
error-nothing_to_claim = A win can be claimed after two minutes of absence, in a game without a clock.
error-being_scored = The game is being counted. Choose Play on first.
error-not_being_scored = The game is not being counted.
error-not_a_group = Only whole groups of stones can be dead.
error-off_board = That point is off the board.
error-taken = There is a stone there already.
error-finished = The game is over.
error-no_pass = You cannot pass now.
error-suicide = That stone would have no liberty.
error-ko = Ko: play somewhere else before you take back.
error-superko = That would repeat an earlier position.
error-no_flips = A move must flip at least one disc.
error-double_three = Forbidden for Black: two open threes at once.
error-double_four = Forbidden for Black: two fours at once.
error-overline = Forbidden for Black: a row of six or more.
error-outside_opening_area = This stone must go within the marked area.
error-choice_first = Choose a colour first.
error-not_proposed = Pick one of the proposed points.
error-no_such_choice = That choice is not open now.
error-proposal_count = Exactly ten points must be proposed.
error-symmetric_proposals = That point mirrors one that is proposed already.
error-nickname_empty = Type a nickname.
error-nickname_too_long = A nickname can have at most 20 characters.
error-nickname_invisible = A nickname cannot have invisible or control characters.
error-chat_empty = Type something to send.
error-chat_too_long = A chat line can have at most 500 characters.
error-password_too_short = A password needs at least 8 characters.
error-password_too_long = A password can have at most 128 characters.
error-held = The organiser has paused the game.
error-not_here = That player is not here.
error-player_busy = That player cannot play now.
error-no_longer_offered = That game is no longer on offer.
error-yourself = That cannot be done to yourself.
error-private_rated = A private game cannot be rated.
error-too_long = That list or name is too long.
error-not_a_spectator = Only spectators of this game can say that.
error-chat_off = The organiser has turned chat off.
error-whispers_off = The organiser has turned whispers off.
error-passwords_off = The organiser has turned new passwords off.
error-muted = The organiser has muted you.
error-kicked = The organiser has removed you from the hall.
error-banned = The organiser has banned you from the hall.
error-not_on_list = That nickname is not on the organiser's list. Use your name as the organiser has it.
error-not_organiser = Only an organiser can do that.
error-wrong_organiser_code = That organiser's code is wrong.
error-is_organiser = That cannot be done to an organiser.
error-wrong_transfer_code = That code is wrong, used, out of date or for another nickname.
error-no_such_guest = No guest has played under that nickname.
error-unknown_tournament = There is no such tournament.
error-too_many_tournaments = The hall has as many tournaments as it can keep. Delete an old one.
error-in_another_tournament = A player can be in one tournament at a time.
error-tournament_waiting = Your tournament game is about to begin.
error-tournament_game = A tournament game has no restart or rematch.
error-tournament_running = A tournament that has begun must be finished first.
error-bad_round_count = A tournament has 1 to 20 rounds.
error-bad_name = That name cannot be entered.
error-bad_starting_score = That starting score is too high.
error-not_mcmahon = Only a McMahon tournament has starting scores.
error-tournament_full = The tournament is full.
error-tournament_over = The tournament is over.
error-unknown_entrant = That player is not in the tournament.
error-already_withdrawn = That player has already withdrawn.
error-not_withdrawn = That player has not withdrawn.
error-unknown_board = There is no such board.
error-too_few_entrants = A round needs at least two players.
error-round_incomplete = Some boards have no result yet.
error-no_pairing = No round can be paired without repeating a game or a bye. Add players, or finish early.
error-no_draft = The next round has not been paired.
error-draft_exists = The next round has already been paired.
error-not_in_draft = That player is not in the next round.
error-stale_proposal = The tournament changed while the round was being paired. Try again.
error-nickname_reserved = That nickname is kept for the hall's own use.
error-no_such_level = The computer's levels go from 1 to 8.
error-computer_rated = A game against the computer cannot be rated.
error-computer_busy = The hall's computer is playing as many games as it can. Try again later, or play it from the first screen.
error-ask_organiser = That name has a place in this tournament already. Ask the organiser to give it to you.
