// Plays a round between two bots, and reads it back from its record. Run it with: node examples/library.js
import { askBot, readRecord, startGame, writeRecord } from 'huebox';

const game = startGame('last-card', { seed: 'example', options: { preset: 'official', players: 2, target: 0 } });
console.log('Seat 0 holds', game.view(0).hand.join(' '));
console.log('The moves are:', game.legalMoves().join(', '));

while (game.turn !== null) game.play(askBot(game, game.turn === 0 ? 'hard' : 'easy'));

const copy = readRecord(writeRecord(game));
console.log(`Seat ${copy.outcome().winners[0]} wins after ${copy.moves().length} moves.`);
