import { loadKernel, type Address } from '../base/kernel.js';
import { perGame, type Game } from './game.js';

interface Rules {
  TIERS: Address;
  setGame(lowestRank: number, omaha: boolean): void;
}

/** A kernel that scores hands is started once for each game, on first use, with that game's rules. */
export const gameKernel = <Exports>(
  base64: string,
): ((game: Game) => ReturnType<typeof loadKernel<Exports>>) =>
  perGame((game) => {
    const kernel = loadKernel<Exports & Rules>(base64);
    new Uint8Array(kernel.memory.buffer).set(game.tiers, kernel.TIERS.value);
    kernel.setGame(game.lowestRank, game.omaha);
    return kernel;
  });
