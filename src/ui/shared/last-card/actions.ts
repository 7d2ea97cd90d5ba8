// What a player is offered besides the cards of the hand: each action's key and words, in the order shown.

import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import type { Move, SimpleMoveKind } from '../../../games/last-card/rules/moves.ts';
import { capitalised, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { Action } from '../controls.ts';

export interface KeyAction extends Action {
  /** Unique among the actions on offer. `call` goes with the next play, and `late-call` follows one. */
  readonly name: SimpleMoveKind | 'late-call' | 'jump' | 'pick' | 'play-picked' | 'skip';
  readonly key: string;
  /** The label for a key bar, where it does not start with a capital. */
  readonly hint: string;
}

interface PickingCommands {
  /** Null unless the picked cards need the call. */
  readonly call: KeyAction | null;
  play(): void;
  cancel(): void;
}

interface TableCommands {
  readonly call: KeyAction;
  send(move: Move): void;
  chooseAmong(moves: readonly Move[]): void;
  startPicking(): void;
  skip(): void;
}

function action(name: KeyAction['name'], key: string, hint: string, run: () => void): KeyAction {
  return { name, key, label: capitalised(hint), hint, run };
}

export function callAction(willCall: boolean, toggle: () => void): KeyAction {
  return action('call', 'c', t(willCall ? 'lastCard.action.calling' : 'lastCard.action.call'), toggle);
}

/** While `count` cards are picked to be played together. */
export function pickingActions(count: number, { call, play, cancel }: PickingCommands): KeyAction[] {
  return [
    ...(count > 0 ? [action('play-picked', 'p', t('lastCard.action.playPicked', { count }), play)] : []),
    ...(call ? [call] : []),
    action('pick', 'm', t('lastCard.action.cancelPick'), cancel),
  ];
}

/** At any other time. `jumps` are the jump-ins to offer, for any seat at this device. */
export function tableActions(
  { view, perspective: { names }, seat, canSkip }: Snapshot<LastCard>,
  legal: readonly Move[],
  jumps: readonly Move[],
  { call, send, chooseAmong, startPicking, skip }: TableCommands,
): KeyAction[] {
  const ifLegal = (name: SimpleMoveKind, key: string, hint: string): KeyAction[] => {
    const move = legal.find(({ kind }) => kind === name);
    return move ? [action(name, key, hint, () => send(move))] : [];
  };
  const actions = [
    ...ifLegal('draw', 'd', t('lastCard.action.draw', { pending: view.pending })),
    ...ifLegal('pass', 'p', t('lastCard.action.pass')),
    ...ifLegal('challenge', 'b', t('lastCard.action.challenge')),
    ...ifLegal('end', 'e', t('lastCard.action.end')),
  ];
  const plays = legal.filter((move) => move.kind === 'play');
  if (plays.some((play) => play.more)) actions.push(action('pick', 'm', t('lastCard.action.pick'), startPicking));
  if (canSkip) actions.push(action('skip', 'f', t('lastCard.action.skip'), skip));
  const mayCallWithPlay = plays.some((play) => play.call);
  const lateCall = legal.find(({ kind }) => kind === 'call');
  if (lateCall) {
    const hint =
      lateCall.seat === seat
        ? t('lastCard.action.call')
        : t('lastCard.action.callFor', { name: seatName(names, lateCall.seat) });
    actions.push(action('late-call', mayCallWithPlay ? 'l' : 'c', hint, () => send(lateCall)));
  }
  const catches = legal.filter(({ kind }) => kind === 'catch');
  if (catches.length > 0) {
    const hint = t('lastCard.action.catch', { name: seatName(names, view.exposed ?? 0) });
    actions.push(action('catch', 'x', hint, () => chooseAmong(catches)));
  }
  if (mayCallWithPlay) actions.push(call);
  if (jumps.length > 0) actions.push(action('jump', 'j', t('lastCard.action.jumpIn'), () => chooseAmong(jumps)));
  return actions;
}
