// The players still to act after the hero: how often each comes in, and with what.
import type { Locale } from '../../i18n/locale.js';
import type { Block } from '../../report/report.js';
import type { CallResult } from '../../tournament/allin/call-types.js';

export const countsBehind = ({ behind }: CallResult): boolean =>
  behind !== undefined && behind.play !== 'fold';

export function behindBlocks(result: CallResult, { say, percent }: Locale): Block[] | false {
  const { behind, players } = result;
  if (!behind || behind.play === 'fold') return false;
  const nameOf = (seat: number): string => players[seat - 1].name;
  // A given range is played whatever the hero does.
  const answers = behind.play === 'equilibrium';
  const rows = behind.seats.map(({ seat, afterCall, afterFold }) => [
    nameOf(seat),
    ...[afterCall, ...(answers ? [afterFold] : [])].flatMap(({ share, chance }) => [
      percent(share, 1),
      percent(chance, 1),
    ]),
  ]);
  const comesIn = say('Comes in', 'Entra');
  return [
    {
      caption: say('The players still to act', 'Quem falta falar'),
      head: [
        say('Still to act', 'Falta falar'),
        ...(answers
          ? [
              say('Range if you call', 'Range se você paga'),
              comesIn,
              say('If you fold', 'Se dá fold'),
              comesIn,
            ]
          : ['Range', comesIn]),
      ],
      rows,
    },
    {
      title: answers
        ? say('Their equilibrium ranges, if you call', 'Os ranges de equilíbrio, se você paga')
        : say('Their ranges', 'Os ranges deles'),
      lines: behind.seats.map(
        ({ seat, afterCall }) => `${nameOf(seat)}: ${afterCall.range || 'fold'}`,
      ),
    },
  ];
}
