import { at, clamp, wrap } from '../../../core/arrays.ts';
import { cardHelp } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, type CardCode, type Colour, cardOf, challengeCost } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import { formatMove, type Move, type Play, parseMove, playWithMore } from '../../../games/last-card/rules/moves.ts';
import { behaviourOf, needsCall } from '../../../games/last-card/rules/rule-tables.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Snapshot, Table } from '../../../session/table.ts';
import { Controls } from '../controls.ts';
import { callAction, type KeyAction, pickingActions, tableActions } from './actions.ts';
import { jumpInsFor, othersWhoMayJumpIn } from './jumping-in.ts';
import { namingPicker, type Picker, pickerAmong } from './picker.ts';
import { Picking } from './picking.ts';
import { type Reveal, status, toMatch } from './text.ts';

export class LastCardControls extends Controls<LastCard> {
  /** The selected card's place in the hand. */
  cursor = 0;
  /** Whether the next play carries the call. */
  willCall = false;
  reveal: Reveal | null = null;
  /** The moves that are being chosen among. */
  #candidates: readonly Move[] = [];
  #legal: readonly Move[] = [];
  #picking: Picking | null = null;
  /** True while the cards of a run are being sent, one move each. */
  #isSendingRun = false;
  #colourBeforeDrawFour: Colour | null = null;
  #selected: CardCode | undefined;
  /** The position and seat that the selection was last made for. */
  #selectedFor = '';

  constructor(table: Table<LastCard>, clock: Clock) {
    super(table, clock);
    this.update([], table.snapshot);
  }

  get againLabel(): string {
    return t('lastCard.playAgain');
  }

  /** While picking, `playable` means that a card can be picked, and `pick` is its place among the picked, from 1. */
  get hand(): { card: Card; playable: boolean; pick: number | null }[] {
    const picking = this.#picking;
    return this.view.hand.map(cardOf).map((card, index) => ({
      card,
      playable: picking ? picking.allows(index) : this.#playsOf(card).length > 0,
      pick: picking?.placeOf(index) ?? null,
    }));
  }

  get isPicking(): boolean {
    return this.#picking !== null;
  }

  get status(): string {
    return this.#picking ? t('lastCard.status.pick', { count: this.#picking.picked.length }) : status(this.snapshot);
  }

  /** What the selected card does, or null for an ordinary one. */
  get selectedHelp(): string | null {
    const code = this.view.hand[this.cursor];
    const help = code && cardHelp(this.view.options, cardOf(code));
    return help ? format(help) : null;
  }

  get isOwnTurn(): boolean {
    return this.snapshot.seat !== null && this.snapshot.turn === this.snapshot.seat && this.#legal.length > 0;
  }

  /** All that can be done just now besides playing a card from the hand. */
  get actions(): KeyAction[] {
    const { jumpIn } = this.view;
    const call = callAction(this.willCall, () => this.#toggleCall());
    if (this.#picking) {
      return pickingActions(this.#picking.picked.length, {
        call: this.#pickedRunNeedsCall ? call : null,
        play: () => void this.#playPicked(),
        cancel: () => this.dismiss(),
      });
    }
    return tableActions(this.snapshot, this.#legal, jumpIn ? this.#jumpIns(cardOf(jumpIn)) : [], {
      call,
      send: (move) => void this.send(move),
      chooseAmong: (moves) => this.#moveOrAsk(moves),
      startPicking: () => this.#startPicking(),
      skip: () => this.table.skip?.(),
    });
  }

  get picker(): Picker | null {
    const onChoice = (moves: readonly Move[]): void => this.#moveOrAsk(moves);
    return (
      namingPicker(this.snapshot, this.#legal, (moves) => this.#isHandJustShown || onChoice(moves)) ??
      pickerAmong(this.snapshot, this.#candidates, onChoice)
    );
  }

  get tips(): Record<string, string | false> {
    if (!this.isOwnTurn || this.view.phase !== 'playing') return {};
    const { pending, challengeable } = this.view;
    const canPlay = this.#legal.some((move) => move.kind === 'play');
    const canCall = this.actions.some(({ name }) => name === 'call');
    return {
      call: canCall && t('lastCard.tip.call'),
      challenge: challengeable !== null && t('lastCard.tip.challenge', { count: challengeCost(false) }),
      several: this.#runLeads.length > 0 && t('lastCard.tip.several'),
      match: canPlay && pending === 0 && t('lastCard.tip.match'),
    };
  }

  /** True for a call, catch or jump-in, for the only legal move, and for the move that a hint advises. */
  isHighlighted({ name }: KeyAction): boolean {
    if (name === 'call') return !this.willCall;
    return (
      ['late-call', 'catch', 'jump', 'play-picked', 'end'].includes(name) ||
      this.#legal.length === 1 ||
      name === this.hintedMove?.kind
    );
  }

  select(index: number): void {
    if (this.#isHandJustShown && index !== this.cursor) this.endInputGuard();
    this.#setCursor(index);
    this.setFeedback(null);
  }

  moveCursor(by: number): void {
    if (this.view.hand.length > 0) this.select(wrap(this.cursor + by, this.view.hand.length));
  }

  /** Plays a card of the hand, or opens its picker. An illegal play is sent too, to get the reason. */
  play(index = this.cursor): void {
    const { seat } = this.snapshot;
    const code = this.view.hand[index];
    if (seat === null || code === undefined || this.#isHandJustShown) return;
    this.#setCursor(index);
    if (this.#picking) {
      this.#togglePick(this.#picking, index);
      return;
    }
    const card = cardOf(code);
    const plays = this.#playsOf(card);
    this.#moveOrAsk(
      plays.length > 0 ? plays : [{ kind: 'play', seat, card, colour: null, swap: null, call: false, more: false }],
    );
  }

  /** Sent even if it is illegal, to get the reason. */
  draw(): void {
    const { seat } = this.snapshot;
    if (seat !== null && !this.#isHandJustShown) void this.send({ kind: 'draw', seat });
  }

  /** Whether this device can start the next round. */
  get canContinue(): boolean {
    return this.#legal.length > 0 || this.table.proceed !== undefined;
  }

  /** Shows the next hand, passes the device on, or leaves the score sheet. */
  continueGame(): void {
    const deal = this.#legal.find(({ kind }) => kind === 'deal');
    if (deal) void this.send(deal);
    else this.table.proceed?.();
  }

  /** Closes a picker or a revealed hand, or cancels picking. */
  dismiss(): void {
    this.#picking = null;
    this.#candidates = [];
    this.reveal = null;
    this.changed();
  }

  protected override get isDeciding(): boolean {
    return this.#candidates.length > 0 || this.reveal !== null || this.#picking !== null;
  }

  /** A second press of "show" would land on whatever has taken that button's place. */
  get #isHandJustShown(): boolean {
    return !this.acceptsInput && this.snapshot.ownSeats.length > 1 && this.snapshot.wait === undefined;
  }

  protected update(events: readonly LastCardEvent[], before: Snapshot<LastCard>): void {
    const { legal, seat, position } = this.snapshot;
    this.#legal = legal.map(parseMove);
    const hasJumped = position !== before.position && events.length === 0;
    // These belong to one seat's turn, so they must not outlast an undo or a change of hands.
    if (seat !== before.seat || hasJumped) {
      this.reveal = null;
      this.willCall = false;
      this.#candidates = [];
      this.#selected = undefined;
    }
    for (const event of events) {
      if (event.kind === 'challenged' && event.hand && this.snapshot.ownSeats.includes(event.seat)) {
        this.reveal = { seat: event.target, hand: event.hand, bluff: event.bluff, colour: this.#colourBeforeDrawFour };
      }
    }
    if (seat !== before.seat || String(this.view.hand) !== String(before.view.hand) || this.#runLeads.length === 0) {
      this.#picking = null;
    }
    this.#colourBeforeDrawFour = this.view.challengeable?.colourBefore ?? null;
    // An online game continues while a picker is open, so its moves may have become illegal.
    const [candidate] = this.#candidates;
    if (candidate && position !== before.position && !legal.includes(formatMove(candidate))) this.#candidates = [];
    // With lag, a call pressed just after a play only sets `willCall`. Send it now.
    const lateCall = this.willCall && this.#legal.find((move) => move.kind === 'call' && move.seat === seat);
    const mayStillCall = this.#legal.some((move) => move.kind === 'play' && move.call);
    if (!mayStillCall && !this.#picking && !this.#isSendingRun && this.view.hand.length !== 2) this.willCall = false;
    if (lateCall) void this.send(lateCall);

    // The selection moves by itself only when the position or the seat changes.
    const selectedFor = `${position} ${seat}`;
    if (selectedFor !== this.#selectedFor) this.#reselect();
    this.#selectedFor = selectedFor;
  }

  /** Selects the card just drawn, or stays with the selected card unless only another can be played. */
  #reselect(): void {
    const { hand, drawn } = this.view;
    const wanted = drawn ?? this.#selected;
    if (wanted && hand[this.cursor] !== wanted && hand.includes(wanted)) this.cursor = hand.indexOf(wanted);
    const cards = this.hand;
    const firstPlayable = cards.findIndex(({ playable }) => playable);
    this.#setCursor(firstPlayable < 0 || cards[this.cursor]?.playable ? this.cursor : firstPlayable);
  }

  protected selectMove(move: Move): void {
    if (move.kind === 'play') this.#setCursor(this.view.hand.indexOf(move.card.code));
  }

  #setCursor(index: number): void {
    this.cursor = clamp(index, 0, Math.max(0, this.view.hand.length - 1));
    this.#selected = this.view.hand[this.cursor];
  }

  /** The ways to play a card, with the call only if it has been asked for. */
  #playsOf(card: Card): Play[] {
    const plays = this.#legal.filter((move): move is Play => move.kind === 'play' && move.card === card && !move.more);
    const call = this.willCall && plays.some((play) => play.call);
    return plays.filter((play) => play.call === call);
  }

  #jumpIns(card: Card): Play[] {
    const own = this.isOwnTurn ? [] : this.#playsOf(card);
    return [...own, ...othersWhoMayJumpIn(this.snapshot).flatMap((seat) => jumpInsFor(this.view, seat))];
  }

  /** Makes the move if there is only one, and otherwise opens a picker. */
  #moveOrAsk(moves: readonly Move[]): void {
    const [only] = moves.length === 1 ? moves : [];
    this.#candidates = only ? [] : moves;
    if (only) void this.send(only);
    this.changed();
  }

  /** The cards that a run can start with. */
  get #runLeads(): Card[] {
    return this.#legal.flatMap((move) => (move.kind === 'play' && move.more ? move.card : []));
  }

  get #pickedRunNeedsCall(): boolean {
    const { options, hand } = this.view;
    const run = this.#picking?.run;
    return !!run && needsCall(options, behaviourOf(options, at(run, 0)), hand.length - run.length);
  }

  /** Starts with the selected card picked, if it can be. */
  #startPicking(): void {
    const picking = new Picking(this.view.hand.map(cardOf), this.#runLeads);
    this.#picking = picking;
    if (picking.allows(this.cursor)) picking.toggle(this.cursor);
    this.setFeedback(null);
  }

  #togglePick(picking: Picking, index: number): void {
    const isAllowed = picking.allows(index);
    if (isAllowed) picking.toggle(index);
    const refusal = picking.picked.length > 0 ? 'lastCard.pick.otherNumber' : 'lastCard.pick.cannotLead';
    this.setFeedback(isAllowed ? null : { text: t(refusal), tone: 'refusal' });
  }

  /** Sends each card but the last with `more`. The last is played as any card is, with its call or its picker. */
  async #playPicked(): Promise<void> {
    const run = this.#picking?.run;
    const { seat } = this.snapshot;
    if (!run || seat === null) {
      return this.setFeedback({ text: t('lastCard.pick.noneFits', { match: toMatch(this.view) }), tone: 'refusal' });
    }
    this.#picking = null;
    this.#isSendingRun = true;
    let isAccepted = true;
    for (const card of run.slice(0, -1)) {
      isAccepted &&= await this.send(playWithMore(seat, card));
    }
    this.#isSendingRun = false;
    if (isAccepted) this.#moveOrAsk(this.#playsOf(at(run, run.length - 1)));
  }

  #toggleCall(): void {
    this.willCall = !this.willCall;
    this.changed();
  }
}
