import { at, clamp, wrap } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, type CardCode, type Colour, cardOf, colourName } from '../../../games/last-card/rules/cards.ts';
import type { LastCardEvent } from '../../../games/last-card/rules/events.ts';
import {
  formatMove,
  type Move,
  type Play,
  parseMove,
  type SimpleMoveKind,
} from '../../../games/last-card/rules/moves.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { Clock, Snapshot, Table } from '../../../session/table.ts';
import { Controls } from '../controls.ts';
import { jumpInsFor, othersWhoMayJumpIn } from './jumping-in.ts';

export interface Action {
  /** Unique among the actions on offer. `call` goes with the next play, and `late-call` follows one. */
  readonly name: SimpleMoveKind | 'late-call' | 'jump';
  readonly key: string;
  /** For a button. */
  readonly label: string;
  /** For a key bar, where it does not start with a capital. */
  readonly hint: string;
  run(): void;
}

export interface Choice {
  readonly label: string;
  readonly colour?: Colour | null;
  /** The seat that it names, if it names one. */
  readonly seat?: number | null;
  choose(): void;
}

export interface Picker {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** False where the choice is the only move there is. */
  readonly mayCancel: boolean;
}

/** The hand that a challenge has shown to this seat. */
export interface Reveal {
  readonly seat: number;
  readonly hand: readonly CardCode[];
  readonly bluff: boolean;
  /** The colour that it was judged by, which is not the one that the Draw 4 named. */
  readonly colour: Colour | null;
}

export class LastCardControls extends Controls<LastCard> {
  /** The selected card's place in the hand. */
  cursor = 0;
  /** Whether the next play carries the call. */
  willCall = false;
  reveal: Reveal | null = null;
  /** The moves that are being chosen among. */
  #candidates: readonly Move[] = [];
  #legal: readonly Move[] = [];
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

  get hand(): { card: Card; playable: boolean }[] {
    return this.view.hand.map(cardOf).map((card) => ({ card, playable: this.#playsOf(card).length > 0 }));
  }

  get isOwnTurn(): boolean {
    return this.snapshot.seat !== null && this.snapshot.turn === this.snapshot.seat && this.#legal.length > 0;
  }

  /** All that can be done just now besides playing a card from the hand. */
  get actions(): Action[] {
    const { pending, exposed, jumpIn } = this.view;
    const { names } = this.snapshot.perspective;
    const action = (name: Action['name'], key: string, hint: string, run: () => void): Action => ({
      name,
      key,
      label: capitalised(hint),
      hint,
      run,
    });
    const ifLegal = (name: SimpleMoveKind, key: string, hint: string): Action[] => {
      const move = this.#legal.find(({ kind }) => kind === name);
      return move ? [action(name, key, hint, () => void this.send(move))] : [];
    };
    const actions = [
      ...ifLegal('draw', 'd', t('lastCard.action.draw', { pending })),
      ...ifLegal('pass', 'p', t('lastCard.action.pass')),
      ...ifLegal('challenge', 'b', t('lastCard.action.challenge')),
    ];
    const mayCallWithPlay = this.#legal.some((move) => move.kind === 'play' && move.call);
    const lateCall = this.#legal.find(({ kind }) => kind === 'call');
    if (lateCall) {
      const isOwn = lateCall.seat === this.snapshot.seat;
      const hint = isOwn
        ? t('lastCard.action.call')
        : t('lastCard.action.callFor', { name: seatName(names, lateCall.seat) });
      actions.push(action('late-call', mayCallWithPlay ? 'l' : 'c', hint, () => void this.send(lateCall)));
    }
    const catches = this.#legal.filter(({ kind }) => kind === 'catch');
    if (catches.length > 0) {
      const hint = t('lastCard.action.catch', { name: seatName(names, exposed ?? 0) });
      actions.push(action('catch', 'x', hint, () => this.#moveOrAsk(catches)));
    }
    if (mayCallWithPlay) {
      const hint = t(this.willCall ? 'lastCard.action.calling' : 'lastCard.action.call');
      actions.push(action('call', 'c', hint, () => this.#toggleCall()));
    }
    const jumps = jumpIn ? this.#jumpIns(cardOf(jumpIn)) : [];
    if (jumps.length > 0) actions.push(action('jump', 'j', t('lastCard.action.jumpIn'), () => this.#moveOrAsk(jumps)));
    return actions;
  }

  get picker(): Picker | null {
    const { names } = this.snapshot.perspective;
    const namings = this.#legal.filter((move) => move.kind === 'colour');
    if (namings.length > 0) {
      const choices = namings.map((move) => ({
        label: format(colourName(move.colour)),
        colour: move.colour,
        choose: () => void (this.#isHandJustShown || this.send(move)),
      }));
      return { title: t('lastCard.picker.openingColour'), choices, mayCancel: false };
    }
    const moves = this.#candidates;
    if (moves.length === 0) return null;
    const seats = [...new Set(moves.map(({ seat }) => seat))];
    if (seats.length > 1) {
      const choose = (seat: number) => () => this.#moveOrAsk(moves.filter((move) => move.seat === seat));
      return {
        title: t(at(moves, 0).kind === 'catch' ? 'lastCard.picker.catcher' : 'lastCard.picker.jumper'),
        choices: seats.map((seat) => ({ label: format(seatName(names, seat)), seat, choose: choose(seat) })),
        mayCancel: true,
      };
    }
    const plays = moves.filter((move) => move.kind === 'play');
    const choices = plays.map((play) => ({
      label: play.colour
        ? format(colourName(play.colour))
        : t('lastCard.picker.seat', {
            name: seatName(names, play.swap ?? 0),
            cards: at(this.view.counts, play.swap ?? 0),
          }),
      colour: play.colour,
      seat: play.swap,
      choose: () => this.#moveOrAsk([play]),
    }));
    return {
      title: t(at(plays, 0).colour ? 'lastCard.picker.colour' : 'lastCard.picker.swap'),
      choices,
      mayCancel: true,
    };
  }

  get tips(): Record<string, string | false> {
    if (!this.isOwnTurn || this.view.phase !== 'playing') return {};
    const { pending, challengeable } = this.view;
    const canPlay = this.#legal.some((move) => move.kind === 'play');
    const canCall = this.actions.some(({ name }) => name === 'call');
    return {
      call: canCall && t('lastCard.tip.call'),
      challenge: challengeable !== null && t('lastCard.tip.challenge'),
      match: canPlay && pending === 0 && t('lastCard.tip.match'),
    };
  }

  /** True for a call, catch or jump-in, for the only legal move, and for the move that a hint advises. */
  isHighlighted({ name }: Action): boolean {
    if (name === 'call') return !this.willCall;
    return ['late-call', 'catch', 'jump'].includes(name) || this.#legal.length === 1 || name === this.hintedMove?.kind;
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
    const card = cardOf(code);
    const plays = this.#playsOf(card);
    this.#moveOrAsk(plays.length > 0 ? plays : [{ kind: 'play', seat, card, colour: null, swap: null, call: false }]);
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

  /** Closes a picker or a revealed hand. */
  dismiss(): void {
    this.#candidates = [];
    this.reveal = null;
    this.changed();
  }

  protected override get isDeciding(): boolean {
    return this.#candidates.length > 0 || this.reveal !== null;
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
    this.#colourBeforeDrawFour = this.view.challengeable?.colourBefore ?? null;
    // An online game continues while a picker is open, so its moves may have become illegal.
    const [candidate] = this.#candidates;
    if (candidate && position !== before.position && !legal.includes(formatMove(candidate))) this.#candidates = [];
    // With lag, a call pressed just after a play only sets `willCall`. Send it now.
    const lateCall = this.willCall && this.#legal.find((move) => move.kind === 'call' && move.seat === seat);
    if (this.view.hand.length !== 2) this.willCall = false;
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
    const plays = this.#legal.filter((move): move is Play => move.kind === 'play' && move.card === card);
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

  #toggleCall(): void {
    this.willCall = !this.willCall;
    this.changed();
  }
}
