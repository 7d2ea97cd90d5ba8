import { at, clamp, wrap } from '../../engine/lists.ts';
import { type Card, type CardCode, type Colour, cardOf } from '../../last-card/cards.ts';
import type { LastCardEvent } from '../../last-card/events.ts';
import type { LastCard } from '../../last-card/game.ts';
import { type BareKind, type Move, type Play, parseMove } from '../../last-card/moves.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import { Controls } from '../controls.ts';
import { jumpInsFor, othersWhoMayJumpIn } from './jumping-in.ts';

export interface Action {
  readonly name: BareKind | 'jump';
  readonly key: string;
  readonly label: string;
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

export class CardControls extends Controls<LastCard> {
  readonly againLabel = 'Play again';
  /** The selected card's place in the hand. */
  cursor = 0;
  /** Whether the next play carries the call. */
  willCall = false;
  reveal: Reveal | null = null;
  /** The plays that are being chosen among. */
  #candidates: readonly Play[] = [];
  #legal: readonly Move[] = [];
  #colourAtStake: Colour | null = null;
  #selected: CardCode | undefined;
  /** The position and seat that the selection was last made for. */
  #selectedFor = '';

  constructor(table: Table<LastCard>, clock: Clock) {
    super(table, clock);
    this.follow([]);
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
    const { names } = this.snapshot.voice;
    const offer = (name: BareKind, key: string, label: string): Action[] => {
      const move = this.#legal.find(({ kind }) => kind === name);
      return move ? [{ name, key, label, run: () => void this.send(move) }] : [];
    };
    const actions = [
      ...offer('draw', 'd', pending > 0 ? `Draw ${pending}` : 'Draw'),
      ...offer('pass', 'p', 'Pass'),
      ...offer('challenge', 'b', 'Challenge'),
      ...offer('call', 'c', 'Call last card'),
      ...offer('catch', 'x', `Catch ${names[exposed ?? 0]}`),
    ];
    if (this.#legal.some((move) => move.kind === 'play' && move.call)) {
      const label = this.willCall ? 'Calling with this play' : 'Call last card';
      actions.push({ name: 'call', key: 'c', label, run: () => this.#toggleCall() });
    }
    const jumps = jumpIn ? this.#jumpIns(cardOf(jumpIn)) : [];
    if (jumps.length > 0) actions.push({ name: 'jump', key: 'j', label: 'Jump in', run: () => this.#narrow(jumps) });
    return actions;
  }

  get picker(): Picker | null {
    const { names } = this.snapshot.voice;
    const namings = this.#legal.filter((move) => move.kind === 'colour');
    if (namings.length > 0) {
      const choices = namings.map((move) => ({
        label: move.colour,
        colour: move.colour,
        choose: () => void this.send(move),
      }));
      return { title: 'The opening card is Wild. Name a colour', choices, mayCancel: false };
    }
    const plays = this.#candidates;
    if (plays.length === 0) return null;
    const seats = [...new Set(plays.map(({ seat }) => seat))];
    if (seats.length > 1) {
      const choose = (seat: number) => () => this.#narrow(plays.filter((play) => play.seat === seat));
      return {
        title: 'Who jumps in?',
        choices: seats.map((seat) => ({ label: at(names, seat), seat, choose: choose(seat) })),
        mayCancel: true,
      };
    }
    const choices = plays.map((play) => ({
      label: play.colour ?? `${names[play.swap ?? 0]} (${this.view.counts[play.swap ?? 0]})`,
      colour: play.colour,
      seat: play.swap,
      choose: () => this.#narrow([play]),
    }));
    return { title: at(plays, 0).colour ? 'Name a colour' : 'Swap hands with', choices, mayCancel: true };
  }

  get tips(): Record<string, string | false> {
    if (!this.isOwnTurn || this.view.phase !== 'playing') return {};
    const { pending, challengeable } = this.view;
    const canPlay = this.#legal.some((move) => move.kind === 'play');
    const canCall = this.actions.some(({ name }) => name === 'call');
    return {
      call: canCall && 'Call before you play down to one card, or you can be caught.',
      challenge: challengeable !== null && 'Challenge if you think its player held the colour. If wrong, you draw 6.',
      match: canPlay && pending === 0 && 'The raised cards fit. Be the first to play all of yours.',
    };
  }

  /** A race, the only move there is, or the move that a hint advises. */
  standsOut({ name }: Action): boolean {
    if (name === 'call') return !this.willCall;
    return name === 'catch' || name === 'jump' || this.#legal.length === 1 || name === this.advised?.kind;
  }

  select(index: number): void {
    this.#setCursor(index);
    this.say(null);
  }

  moveCursor(by: number): void {
    if (this.view.hand.length > 0) this.select(wrap(this.cursor + by, this.view.hand.length));
  }

  /** Plays a card of the hand, or opens its picker. One that cannot be played is sent too: the table says why not. */
  play(index = this.cursor): void {
    const { seat } = this.snapshot;
    const code = this.view.hand[index];
    if (seat === null || code === undefined) return;
    this.#setCursor(index);
    const card = cardOf(code);
    const plays = this.#playsOf(card);
    this.#narrow(plays.length > 0 ? plays : [{ kind: 'play', seat, card, colour: null, swap: null, call: false }]);
  }

  /** Draws, or has the table say why not. */
  draw(): void {
    const { seat } = this.snapshot;
    if (seat !== null) void this.send({ kind: 'draw', seat });
  }

  /** Whether this device has a say in when the next round starts. */
  get mayGoOn(): boolean {
    return this.#legal.length > 0 || this.table.proceed !== undefined;
  }

  /** Goes on from the cover or the score sheet. */
  goOn(): void {
    const deal = this.#legal.find(({ kind }) => kind === 'deal');
    if (deal) void this.send(deal);
    else this.table.proceed?.();
  }

  /** Puts away a picker or a revealed hand. */
  dismiss(): void {
    this.#candidates = [];
    this.reveal = null;
    this.changed();
  }

  protected override get isDeciding(): boolean {
    return this.#candidates.length > 0 || this.reveal !== null;
  }

  protected follow(news: readonly LastCardEvent[]): void {
    this.#legal = this.snapshot.legal.map(parseMove);
    for (const event of news) {
      if (event.kind === 'challenged' && event.hand && this.snapshot.ownSeats.includes(event.seat)) {
        this.reveal = { seat: event.target, hand: event.hand, bluff: event.bluff, colour: this.#colourAtStake };
      }
    }
    this.#colourAtStake = this.view.challengeable?.colourBefore ?? null;
    // An online game goes on behind a picker, and may take its moves away.
    const [candidate] = this.#candidates;
    if (candidate && this.#playsOf(candidate.card).length === 0) this.#candidates = [];
    // On a slow link, a call made just after a play finds the hand as it was before, and is still meant.
    const lateCall = this.willCall && this.#legal.find(({ kind }) => kind === 'call');
    if (this.view.hand.length !== 2) this.willCall = false;
    if (lateCall) void this.send(lateCall);

    // While the game stands still, the selection is the player's alone.
    const selectedFor = `${this.snapshot.position} ${this.snapshot.seat}`;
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

  protected pointAt(move: Move): void {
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

  /** Makes the play once there is only one left to choose. */
  #narrow(plays: readonly Play[]): void {
    const [only] = plays.length === 1 ? plays : [];
    this.#candidates = only ? [] : plays;
    if (only) void this.send(only);
    this.changed();
  }

  #toggleCall(): void {
    this.willCall = !this.willCall;
    this.changed();
  }
}
