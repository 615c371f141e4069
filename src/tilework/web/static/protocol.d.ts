// Generated from web/protocol/ by `python -m tools.protocol_types`. Do not edit.

export type Protocol =
  | ServerMessage
  | AnyGame
  | AnyReview
  | AnyReviewTurn
  | HttpResponses
  | ErrorResponse
  | ClientMessage
  | AnyRequest
  | AnyAction
  | HttpBody
  | WordQuery
  | EditionMessage;
export type ServerMessage =
  StateMessage | ReplyMessage | RefusalMessage | ErrorMessage | PongMessage;
/**
 * Why something was refused or not understood.
 */
export type ErrorCode =
  | "other"
  | "game_over"
  | "not_playing"
  | "not_your_turn"
  | "answer_awaited"
  | "nothing_to_accept"
  | "nothing_to_object_to"
  | "nothing_to_challenge"
  | "no_such_action"
  | "too_few_for_successor"
  | "not_in_word_list"
  | "banned_word"
  | "offensive_word"
  | "move_too_long"
  | "not_a_move"
  | "not_a_square"
  | "unpaired_parentheses"
  | "off_the_board"
  | "square_holds_other_tile"
  | "nothing_to_play_through"
  | "square_taken"
  | "no_new_tiles"
  | "not_in_line"
  | "gap_in_word"
  | "not_connected"
  | "start_not_covered"
  | "first_word_too_short"
  | "blank_needs_letter"
  | "no_such_tile"
  | "not_on_rack"
  | "too_few_on_rack"
  | "bag_below_minimum"
  | "nothing_to_exchange"
  | "exchange_exceeds_bag"
  | "not_in_pool"
  | "not_in_hand"
  | "hand_full"
  | "hand_not_full"
  | "no_shuffles_left"
  | "joker_in_word"
  | "not_letters"
  | "word_length"
  | "hand_lacks_letters"
  | "paused"
  | "stale"
  | "stale_after_end"
  | "word_list_missing"
  | "spectator"
  | "table_only"
  | "hints_off"
  | "hint_out_of_turn"
  | "undo_off"
  | "nothing_to_undo"
  | "no_undo_request"
  | "not_a_persons_seat"
  | "rematch_too_soon"
  | "watching"
  | "not_your_seat"
  | "own_rack_covered"
  | "other_rack_covered"
  | "record_not_opened"
  | "record_not_understood";
/**
 * Why a player may want to think again about a legal action.
 */
export type WarningCode =
  | "pass_ends_game"
  | "exchange_ends_game"
  | "challenge_ends_game"
  | "challenge_risks_turn"
  | "idle_turn_ends_game"
  | "word_loses_points";
/**
 * What a line of the move list records. Each has the field ``player``.
 */
export type TurnCode =
  | "resigned"
  | "timed_out"
  | "replaced"
  | "play"
  | "exchange"
  | "pass"
  | "lost"
  | "challenged_off"
  | "taken_back"
  | "challenge"
  | "bonus"
  | "word"
  | "take"
  | "shuffle"
  | "discard"
  | "fine"
  | "overruled";
/**
 * How a game ended, and who won.
 */
export type EndingCode =
  | "played_out"
  | "all_passed"
  | "nobody_scored"
  | "target_reached"
  | "no_words_made"
  | "nobody_wins"
  | "winners";
/**
 * @minItems 3
 * @maxItems 3
 */
export type Placed = [number, number, string];
export type AnyGame = ScrabbleJson | ScribbleJson;
export type AnyReview = ScrabbleReviewJson | ScribbleReviewJson;
export type AnyReviewTurn = ScrabbleReviewTurnJson | ScribbleReviewTurnJson;
export type ClientMessage =
  | Hello
  | Ping
  | ActRequest
  | PreviewRequest
  | HintRequest
  | WordsRequest
  | UncoverRequest
  | CoverRequest
  | SitRequest
  | StandRequest
  | ComputerRequest
  | ChairRequest
  | InviteRequest
  | SettingsRequest
  | PhaseRequest
  | AddressRequest
  | PauseRequest
  | RematchRequest
  | HouseRequest;
export type AnyRequest =
  | ActRequest
  | PreviewRequest
  | HintRequest
  | WordsRequest
  | UncoverRequest
  | CoverRequest
  | SitRequest
  | StandRequest
  | ComputerRequest
  | ChairRequest
  | InviteRequest
  | SettingsRequest
  | PhaseRequest
  | AddressRequest
  | PauseRequest
  | RematchRequest
  | HouseRequest;
export type AnyAction =
  | SimpleAction
  | ResignAction
  | PlayAction
  | ExchangeAction
  | PassOrChallengeAction
  | TakeOrDiscardAction
  | WordAction
  | ShuffleAction;
export type HttpBody = NewRoom | JoinRoom | HouseEdit | TryMove | PlayOn;
export type EditionMessage = EditionHello | EditionKey | EditionPaste;

export interface StateMessage {
  type: "state";
  you: YouJson;
  room: RoomJson;
  invite: InviteJson | null;
  game: ScrabbleJson | ScribbleJson | null;
}
/**
 * This device's part in the game.
 *
 * `seats`: those that it holds. `playing`: those of them that are still in the game.
 * `seat`: the one whose rack is shown. `next`: the one that is to move.
 * `cover`: whether a rack shows only after it is uncovered.
 */
export interface YouJson {
  host: boolean;
  seats: number[];
  playing: number[];
  seat: number | null;
  next: number | null;
  cover: boolean;
}
/**
 * `seats` is the fewest and the most players that the chosen game takes.
 */
export interface RoomJson {
  id: string;
  phase: "lobby" | "playing";
  phones: boolean;
  settings: RoomSettings;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  chairs: ChairJson[];
  watching: number;
  can_start: boolean;
}
/**
 * What a room will play. Saved rooms hold these fields by name.
 */
export interface RoomSettings {
  game: string;
  preset?: string | null;
  options?: {
    [k: string]: string | boolean | number;
  };
  lexicon?: string | null;
  draw?: boolean;
}
export interface ChairJson {
  name: string;
  at: "phone" | "screen" | "computer" | "nobody";
  level: string | null;
  online: boolean;
}
export interface InviteJson {
  url: string;
  qr: string[];
  address: string;
  code: string;
  addresses: string[];
  lan: boolean;
  seat: number | null;
  help: string | null;
}
/**
 * `premiums` has a letter for each square: T and D multiply a word, t and d a letter.
 */
export interface ScrabbleJson {
  id: string;
  revision: number;
  preset: string;
  lexicon: string;
  players: PlayerJson[];
  scores: number[];
  order: number[];
  order_draw: [number, string][][];
  left: number[];
  turn: number;
  mover: number | null;
  turns: number;
  question: Question | null;
  dispute_risk: string | null;
  history: TurnJson[];
  ending: EndingJson | null;
  scoreboard: ScoreboardJson | null;
  pending: "ending" | "pause" | "undo" | "word" | "uncover" | null;
  actions: string[];
  choices: {
    [k: string]: number[];
  };
  allows_hint: boolean;
  successor: string | null;
  tools: boolean;
  meaning: MeaningJson | null;
  undo: UndoRequestJson | null;
  paused: boolean;
  thinking: number | null;
  fault: string | null;
  clocks: ClocksJson | null;
  game: "scrabble";
  options: ScrabbleOptions;
  board: Placed[];
  premiums: string[];
  letters: string[];
  values: {
    [k: string]: number;
  };
  vowels: string[];
  rack: string[];
  open_racks: string[][] | null;
  rack_sizes: number[];
  bag: number;
  unseen: {
    [k: string]: number;
  };
  last_play: [number, number][];
}
export interface PlayerJson {
  name: string;
  level: string | null;
}
/**
 * A word awaiting the table's verdict.
 *
 * Attributes:
 *     seat: who played it.
 *     answer: the kind of action that disputes it, ``challenge`` or ``object``.
 *     waiting: the people who have not yet accepted it.
 *     blocking: whether play stops until they have. If not, the next move accepts it for all.
 */
export interface Question {
  seat: number;
  words: string[];
  answer: string;
  waiting: number[];
  blocking: boolean;
}
/**
 * `stands`: a word not withdrawn, though perhaps in question. `ruling`: it ends a dispute.
 */
export interface TurnJson {
  seat: number;
  kind: string;
  message: Message;
  move: string;
  text: string;
  score: number;
  total: number;
  words: string[];
  parts: Part[];
  squares: [number, number][];
  stands: boolean;
  ruling: boolean;
}
/**
 * Something to tell a player: a code, and the fields that its sentence takes.
 */
export interface Message {
  code: ErrorCode | WarningCode | TurnCode | EndingCode;
  fields: {
    [k: string]: string | number | string[];
  };
}
/**
 * One term of a score, such as a cross-word or the length bonus.
 */
export interface Part {
  label: string;
  points: number;
}
export interface EndingJson {
  reason: string;
  text: string;
  verdict: string;
  winners: number[];
  adjustments: AdjustmentJson[];
}
/**
 * `caption` is `label` without the tiles.
 */
export interface AdjustmentJson {
  seat: number;
  kind: string;
  points: number;
  tiles: string[];
  label: string;
  caption: string;
}
export interface ScoreboardJson {
  players: string[];
  games: GameResultJson[];
  totals: number[];
  wins: number[];
}
export interface GameResultJson {
  scores: number[];
  winners: number[];
}
export interface MeaningJson {
  word: string;
  text: string;
}
export interface UndoRequestJson {
  seat: number;
  waiting: number[];
}
export interface ClocksJson {
  ms: number[];
  running: number | null;
}
export interface ScrabbleOptions {
  undo: boolean;
  hints: boolean;
  offensive: string;
  racks: string;
  challenge: string;
  draw_rule: string;
  exchange_minimum: number;
  discards: string;
  pass_rounds: number;
  scoreless_rounds: number;
  going_out: string;
  clock: number;
  overtime_fine: number;
  overtime_limit: number;
}
export interface ScribbleJson {
  id: string;
  revision: number;
  preset: string;
  lexicon: string;
  players: PlayerJson[];
  scores: number[];
  order: number[];
  order_draw: [number, string][][];
  left: number[];
  turn: number;
  mover: number | null;
  turns: number;
  question: Question | null;
  dispute_risk: string | null;
  history: TurnJson[];
  ending: EndingJson | null;
  scoreboard: ScoreboardJson | null;
  pending: "ending" | "pause" | "undo" | "word" | "uncover" | null;
  actions: string[];
  choices: {
    [k: string]: number[];
  };
  allows_hint: boolean;
  successor: string | null;
  tools: boolean;
  meaning: MeaningJson | null;
  undo: UndoRequestJson | null;
  paused: boolean;
  thinking: number | null;
  fault: string | null;
  clocks: ClocksJson | null;
  game: "scribble";
  options: ScribbleOptions;
  pool: string[];
  hands: string[][];
  values: {
    [k: string]: number;
  };
  bonuses: {
    [k: string]: number;
  };
  shuffles_left: number[] | null;
  turns_until_stall: number;
  judge: string;
  full_hand: number;
}
export interface ScribbleOptions {
  undo: boolean;
  hints: boolean;
  offensive: string;
  target: number;
  judge: string;
  fine: number;
  penalty: number;
  joker: string;
  shuffles: string;
  length_bonus: string;
  mix: string;
  values: string;
  idle_rounds: number;
}
export interface ReplyMessage {
  type: "reply";
  id: string;
  ok: true;
  result:
    | PreviewJson
    | HintJson
    | WordReportJson
    | FoundWordsJson
    | HouseWordsJson
    | SeatJson
    | EmptyJson;
}
/**
 * `problem` and `warning` are the sentences for `refusal` and `caution`.
 */
export interface PreviewJson {
  legal: boolean;
  refusal: Message | null;
  problem: string | null;
  refused_words: string[];
  summary: string;
  score: number | null;
  parts: Part[];
  caution: Message | null;
  warning: string | null;
}
export interface HintJson {
  steps: string[];
  squares: [number, number][][];
  action:
    | SimpleAction
    | ResignAction
    | PlayAction
    | ExchangeAction
    | PassOrChallengeAction
    | TakeOrDiscardAction
    | WordAction
    | ShuffleAction;
}
export interface SimpleAction {
  kind: "accept" | "object" | "undo" | "agree_undo" | "refuse_undo";
}
export interface ResignAction {
  kind: "resign";
  successor?: string | null;
}
export interface PlayAction {
  kind: "play";
  /**
   * @maxItems 15
   */
  tiles: [number, number, string][];
}
export interface ExchangeAction {
  kind: "exchange";
  /**
   * @maxItems 15
   */
  tiles: string[];
}
export interface PassOrChallengeAction {
  kind: "pass" | "challenge";
}
export interface TakeOrDiscardAction {
  kind: "take" | "discard";
  letter: string;
}
export interface WordAction {
  kind: "word";
  word: string;
}
export interface ShuffleAction {
  kind: "shuffle";
}
export interface WordReportJson {
  word: string;
  valid: boolean;
  definition: string | null;
  front_hooks: string[];
  back_hooks: string[];
  house: "allowed" | "banned" | null;
}
export interface FoundWordsJson {
  total: number;
  words: FoundWordJson[];
}
export interface FoundWordJson {
  word: string;
  tiles: string[];
  definition?: string | null;
}
export interface HouseWordsJson {
  allowed: string[];
  banned: string[];
}
export interface SeatJson {
  seat: number;
}
export interface EmptyJson {
  [k: string]: never;
}
/**
 * `id` is null if the request had none that could be read.
 */
export interface RefusalMessage {
  error: ErrorJson;
  type: "reply";
  id: string | null;
  ok: false;
}
/**
 * `code` is the broad kind, `reason` the exact cause, and `message` that as a sentence.
 */
export interface ErrorJson {
  code: string;
  message: string;
  reason: Message;
}
export interface ErrorMessage {
  error: ErrorJson;
  type: "error";
}
export interface PongMessage {
  type: "pong";
}
export interface ScrabbleReviewJson {
  version: number;
  running: boolean;
  settled: boolean;
  whole: boolean;
  done: number;
  title: string;
  gentle: boolean;
  has_tiers: boolean;
  lexicon: string;
  notes: string[];
  warnings: string[];
  small_print: string[];
  grades: {
    [k: string]: GradeJson;
  };
  players: ReviewPlayerJson[];
  curves: CurveJson[];
  next_miss: number[];
  game: "scrabble";
  turns: ScrabbleReviewTurnJson[];
  board: Placed[];
  premiums: string[];
  letters: string[];
  values: {
    [k: string]: number;
  };
}
export interface GradeJson {
  name: string;
  mark: string;
}
export interface ReviewPlayerJson {
  name: string;
  computer: boolean;
  score: number;
  grades: {
    [k: string]: number;
  };
  record: string;
  best_turn: number | null;
  chances: number[];
}
export interface CurveJson {
  seat: number;
  points: [number, number][];
}
export interface ScrabbleReviewTurnJson {
  number: number;
  seat: number;
  player: string;
  heading: string;
  move: string;
  is_position: boolean;
  score: number;
  placed: Placed[];
  grade: "best" | "close" | "small" | "medium" | "large" | "ungraded";
  miss: boolean;
  reason: string;
  shortfall: string;
  tried_shortfall: string;
  asides: string[];
  note: string;
  columns: ColumnJson[];
  options: CandidateJson[];
  focus: number;
  lines: LineJson[];
  playable: boolean;
  scores: number[];
  game: "scrabble";
  board: Placed[];
  rack: string[];
  bag: number;
}
export interface ColumnJson {
  key: string;
  heading: string;
  is_number: boolean;
  cells: string[];
}
export interface CandidateJson {
  played: boolean;
  placed: Placed[];
}
export interface LineJson {
  title: string;
  steps: StepJson[];
}
export interface StepJson {
  player: string;
  move: string;
  placed: Placed[];
}
export interface ScribbleReviewJson {
  version: number;
  running: boolean;
  settled: boolean;
  whole: boolean;
  done: number;
  title: string;
  gentle: boolean;
  has_tiers: boolean;
  lexicon: string;
  notes: string[];
  warnings: string[];
  small_print: string[];
  grades: {
    [k: string]: GradeJson;
  };
  players: ReviewPlayerJson[];
  curves: CurveJson[];
  next_miss: number[];
  game: "scribble";
  turns: ScribbleReviewTurnJson[];
  values: {
    [k: string]: number;
  };
}
export interface ScribbleReviewTurnJson {
  number: number;
  seat: number;
  player: string;
  heading: string;
  move: string;
  is_position: boolean;
  score: number;
  placed: Placed[];
  grade: "best" | "close" | "small" | "medium" | "large" | "ungraded";
  miss: boolean;
  reason: string;
  shortfall: string;
  tried_shortfall: string;
  asides: string[];
  note: string;
  columns: ColumnJson[];
  options: CandidateJson[];
  focus: number;
  lines: LineJson[];
  playable: boolean;
  scores: number[];
  game: "scribble";
  pool: string[];
  hands: string[][];
}
export interface HttpResponses {
  "GET /api/about": AboutJson;
  "POST /api/join": JoinedJson;
  "GET /api/catalogue": CatalogueJson;
  "GET /api/games": SavedGamesJson;
  "DELETE /api/games/{game_id}": EmptyJson;
  "POST /api/games/{game_id}/open": RoomIdJson;
  "POST /api/rooms": RoomIdJson;
  "GET /api/words": WordReportJson | FoundWordsJson;
  "GET /api/house": HouseWordsJson;
  "POST /api/house": HouseWordsJson;
  "GET /api/editions": {
    [k: string]: EditionJson;
  };
  "GET /api/reviews/{source}": ScrabbleReviewJson | ScribbleReviewJson | ReviewVersionJson;
  "POST /api/reviews/{source}/stop": EmptyJson;
  "POST /api/reviews/{source}/deepen": EmptyJson;
  "POST /api/reviews/{source}/try": ScrabbleReviewTurnJson | ScribbleReviewTurnJson;
  "GET /api/reviews/{source}/report": DownloadJson;
  "GET /api/reviews/{source}/record": DownloadJson;
  "POST /api/records": SourceJson;
  "POST /api/reviews/{source}/play": RoomIdJson;
}
export interface AboutJson {
  version: string;
  credits: string;
  licences: string;
}
export interface JoinedJson {
  room: string;
  token: string;
}
export interface CatalogueJson {
  lan: boolean;
  games: {
    [k: string]: CatalogueGameJson;
  };
  default_level: string;
  vocabularies: string[];
  lexicons: LexiconJson[];
}
/**
 * `lexicons` is in the order to offer: those that suit the game come first.
 */
export interface CatalogueGameJson {
  title: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  presets: PresetJson[];
  options: OptionJson[];
  levels: ChoiceJson[];
  lexicons: LexiconJson[];
}
export interface PresetJson {
  name: string;
  help: string;
  values: {
    [k: string]: string;
  };
}
export interface OptionJson {
  name: string;
  help: string;
  choices: string[];
  limits: [number, number] | null;
  accepts: string;
}
export interface ChoiceJson {
  name: string;
  help: string;
}
export interface LexiconJson {
  name: string;
  words: number;
  tiles: string;
}
export interface SavedGamesJson {
  games: SavedGameJson[];
}
/**
 * `updated` is a Unix time.
 */
export interface SavedGameJson {
  id: string;
  game: string;
  players: string[];
  scores: number[];
  finished: boolean;
  winners: string[];
  turns: number;
  updated: number | null;
}
export interface RoomIdJson {
  room: string;
}
/**
 * Its title screen, and the latest game that it could continue.
 */
export interface EditionJson {
  sample: FrameMessage;
  latest: LatestGameJson | null;
}
/**
 * `rows` has only those that changed. `heard` counts the page's messages dealt with so far.
 */
export interface FrameMessage {
  type: "frame";
  scenery: SceneryJson;
  game: string | null;
  busy: boolean;
  finished: boolean;
  heard: number;
  lines: string[];
  rows: {
    [k: string]: ([string, number, number, string] | null)[];
  };
  sounds: Tone[][];
  speech: string[];
}
export interface SceneryJson {
  columns: number;
  palette: string[];
  paper: number;
  border: number;
  cursor: [number, number] | null;
  picture: PictureJson | null;
}
/**
 * Each row of pixels is a number in hexadecimal.
 */
export interface PictureJson {
  ink: number;
  rows: string[];
}
/**
 * Times are in seconds and loudness in decibels below full volume.
 *
 * ``duty`` is the part of each cycle spent high: a half is a square wave.
 */
export interface Tone {
  hertz: number;
  start: number;
  length: number;
  decibels: number;
  duty: number;
}
export interface LatestGameJson {
  id: string;
  players: string[];
}
/**
 * The answer to a poll when the review has not changed.
 */
export interface ReviewVersionJson {
  version: number;
}
export interface DownloadJson {
  text: string;
  remarks: string[];
}
export interface SourceJson {
  source: string;
}
export interface ErrorResponse {
  error: ErrorJson;
}
/**
 * The first message on a room's socket.
 */
export interface Hello {
  type: "hello";
  room: string;
  token: string;
}
export interface Ping {
  type: "ping";
}
/**
 * Without `seat`, the server picks the likeliest of this screen's seats.
 */
export interface ActRequest {
  id: string;
  type: "act";
  game: string;
  revision: number;
  action:
    | SimpleAction
    | ResignAction
    | PlayAction
    | ExchangeAction
    | PassOrChallengeAction
    | TakeOrDiscardAction
    | WordAction
    | ShuffleAction;
  seat?: number | null;
}
export interface PreviewRequest {
  id: string;
  type: "preview";
  action:
    | SimpleAction
    | ResignAction
    | PlayAction
    | ExchangeAction
    | PassOrChallengeAction
    | TakeOrDiscardAction
    | WordAction
    | ShuffleAction;
  seat?: number | null;
}
export interface HintRequest {
  id: string;
  type: "hint";
}
export interface WordsRequest {
  id: string;
  type: "words";
  tool: "look_up" | "anagrams" | "within" | "pattern" | "twos";
  text?: string;
}
export interface UncoverRequest {
  id: string;
  type: "uncover";
  seat: number;
}
export interface CoverRequest {
  id: string;
  type: "cover";
}
export interface SitRequest {
  id: string;
  type: "sit";
  name: string;
}
export interface StandRequest {
  id: string;
  type: "stand";
  seat: number;
}
/**
 * Adds a computer in the lobby or, with `seat`, hands that seat to one.
 */
export interface ComputerRequest {
  id: string;
  type: "computer";
  level: string;
  vocabulary?: string | null;
  seat?: number | null;
}
/**
 * Takes a seat from its device: `remove` leaves it empty, `bring` moves it to the host's.
 */
export interface ChairRequest {
  id: string;
  type: "remove" | "bring";
  seat: number;
}
export interface InviteRequest {
  id: string;
  type: "invite";
  seat?: number | null;
}
export interface SettingsRequest {
  id: string;
  type: "settings";
  settings: RoomSettings;
}
export interface PhaseRequest {
  id: string;
  type: "start" | "lobby";
}
export interface AddressRequest {
  id: string;
  type: "address";
  address: string;
}
export interface PauseRequest {
  id: string;
  type: "pause";
  paused: boolean;
}
export interface RematchRequest {
  id: string;
  type: "rematch";
  same_order?: boolean;
}
export interface HouseRequest {
  change: "allow" | "ban" | "forget";
  /**
   * @maxItems 200
   */
  words: string[];
  id: string;
  type: "house";
}
export interface NewRoom {
  settings: RoomSettings;
  /**
   * @maxItems 12
   */
  players?: (NewPerson | NewComputer)[];
  phones?: boolean;
}
export interface NewPerson {
  name: string;
}
export interface NewComputer {
  level: string;
  vocabulary?: string | null;
}
/**
 * `invitation` comes from the QR code; `code` is the room code.
 */
export interface JoinRoom {
  invitation?: string | null;
  code?: string | null;
}
export interface HouseEdit {
  change: "allow" | "ban" | "forget";
  /**
   * @maxItems 200
   */
  words: string[];
}
export interface TryMove {
  turn: number;
  move:
    | string
    | SimpleAction
    | ResignAction
    | PlayAction
    | ExchangeAction
    | PassOrChallengeAction
    | TakeOrDiscardAction
    | WordAction
    | ShuffleAction;
}
export interface PlayOn {
  turn: number;
  level: string;
}
export interface WordQuery {
  tool: "look_up" | "anagrams" | "within" | "pattern" | "twos";
  text?: string;
  lexicon?: string | null;
}
export interface EditionHello {
  type: "hello";
  token: string;
  theme: string;
  game?: string | null;
  calm?: boolean;
}
export interface EditionKey {
  type: "key";
  key: string;
}
export interface EditionPaste {
  type: "paste";
  text: string;
}
