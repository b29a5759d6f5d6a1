import { expect, test } from 'vitest';
import { fromInputs } from './link.js';
import { arrange } from './list/order.js';
import type { Tournament } from './model.js';
import { addPlayer, lockApplies, moveButton, playerOf, removePlayer, setHero } from './players.js';

const TABLE = fromInputs({
  stacks: '10\n40\n30\n20',
  names: 'Ana\nJoão\nCaio\nBia',
  bounties: '1;2;3;4',
  hero: 'bb',
  villain: 'sb',
  range: '30%',
  seat: 'bb',
  facing: 'sb',
  locks: 'bb/sb=TT+\n1=AA',
});

function roles(table: Tournament): unknown {
  const name = (id?: number): string | undefined => playerOf(table, id)?.name;
  return {
    seats: table.players.map((player) => `${player.name} ${Number(player.bounty)}`).join(),
    hero: name(table.hero),
    allIn: table.allIn.map(name),
    locks: table.locks.map(({ player, facing }) => [player, ...facing].map(name).join('/')),
  };
}

test('moving the button changes the seats and nothing else', () => {
  const moved = moveButton(TABLE);
  expect(roles(moved)).toEqual({
    seats: 'João 2,Caio 3,Bia 4,Ana 1',
    hero: 'Bia',
    allIn: ['Caio'],
    locks: ['Bia/Caio', 'Ana'],
  });
  expect(moved.locks.map((lock) => lockApplies(moved, lock))).toEqual([true, false]);
  for (const { id } of TABLE.players) expect(moveButton(TABLE, id).players[1].id).toBe(id);
});

test('a removed player takes their roles along, and a newcomer inherits none', () => {
  expect(roles(removePlayer(TABLE, 2))).toMatchObject({
    hero: 'Bia',
    allIn: ['Caio'],
    locks: ['Bia/Caio', 'Ana'],
  });
  expect(roles(removePlayer(TABLE, 3))).toEqual({
    seats: 'Ana 1,João 2,Bia 4',
    hero: 'Bia',
    allIn: [],
    locks: ['Ana'],
  });
  expect(addPlayer(removePlayer(TABLE, 4))).toMatchObject({
    hero: undefined,
    seat: undefined,
    facing: [],
  });
});

test('two players always stay, and the hero is never all in against themselves', () => {
  expect([1, 2, 3].reduce(removePlayer, TABLE).players).toHaveLength(2);
  expect(roles(setHero(TABLE, 3))).toMatchObject({ hero: 'Caio', allIn: [] });
});

test('a list sorts with its empty row last, and finds a name without its accent', () => {
  const table = addPlayer(TABLE, 0);
  expect(arrange(table, 'largest', '')).toEqual([2, 3, 4, 1, 0]);
  expect(arrange(table, 'smallest', '')).toEqual([1, 4, 3, 2, 0]);
  expect(arrange(table, 'name', '')).toEqual([1, 4, 3, 2, 0]);
  expect(arrange(table, 'listed', 'JOAO')).toEqual([2]);
});
