import type { CardProblems, Place } from '../../cards/problems.js';
import { inLanguage, quote, type Catalog, type Sentence } from '../catalog.js';
import { showCards } from '../hands.js';
import type { Locale } from '../locale.js';
import { orderMeaning, presetSource } from '../presets.js';

/** Where the cards were given: "Player 2", or the option's name. */
export function where({ field, seat }: Place, locale: Locale): string {
  return seat === undefined ? locale.field(field) : `${locale.say('Player', 'Jogador')} ${seat}`;
}

/** A sentence that opens with the place. */
export function at<Details extends Place>(sentence: Sentence<Details>): Sentence<Details> {
  return (details, locale) =>
    `${where(details, locale)}: ${inLanguage(sentence(details, locale), locale)}`;
}

export const cardProblems: Catalog<CardProblems> = {
  'card-unreadable': at((d) =>
    d.portugueseSuit
      ? [
          `${quote(d.token)} is not a card. Suits go by their English initials: s ♠, h ♥, d ♦ and c ♣. For both offsuit cards, write a class such as AKo.`,
          `${quote(d.token)} não é uma carta. Os naipes usam a inicial em inglês: s ♠ espadas, h ♥ copas, d ♦ ouros e c ♣ paus.`,
        ]
      : [
          `${quote(d.token)} is not a card. Write a rank (2-9, T, J, Q, K, A) and a suit (s, h, d, c), like Ah or 10♠.`,
          `${quote(d.token)} não é uma carta. Escreva o valor (2-9, T, J, Q, K, A) e o naipe (s ♠, h ♥, d ♦, c ♣), como Ah ou 10♠.`,
        ],
  ),
  'card-repeated': (d, locale) => {
    const [card, first, second] = [showCards([d.card]), where(d.first, locale), where(d, locale)];
    const places = first === second ? first : locale.list([first, second]);
    return [
      `${card} is given twice (${places}). Change or remove one.`,
      `${card} aparece duas vezes (${places}). Troque ou retire uma.`,
    ];
  },
  'card-not-in-deck': at((d) => [
    `${quote(d.token)} is not in a short deck. Use only sixes and higher.`,
    `${quote(d.token)} não existe no short deck. Use só cartas de seis para cima.`,
  ]),
  'card-count': at((d) => [
    `${d.min} to ${d.max} cards are needed, not ${d.count}.`,
    `são necessárias de ${d.min} a ${d.max} cartas, e não ${d.count}.`,
  ]),
  'hand-size': at((d, { say, field, onPage }) => {
    const has = say(`${quote(d.token)} has ${d.count}`, `${quote(d.token)} tem ${d.count}`);
    const game = onPage ? say('the game', 'o jogo') : field('game');
    const [holdem, omaha] = onPage ? ["Hold'em", 'Omaha'] : ['holdem', 'omaha'];
    if (d.omaha) {
      return [
        `an Omaha hand has 4 to 6 cards, and ${has}. For hands of two cards, set ${game} to ${holdem}.`,
        `uma mão de Omaha tem de 4 a 6 cartas, e ${has}. Para mãos de duas cartas, mude ${game} para ${holdem}.`,
      ];
    }
    const wayOut =
      d.count < 4
        ? say(
            'Write it together, like AhKh, or give a range like AKs.',
            'Escreva-as juntas, como AhKh, ou informe um range como AKs.',
          )
        : say(
            `For Omaha, set ${game} to ${omaha}. For a range, put commas between the hands.`,
            `Para Omaha, mude ${game} para ${omaha}. Para um range, separe as mãos com vírgulas.`,
          );
    return [
      `a hand has 2 cards, and ${has}. ${wayOut}`,
      `uma mão tem 2 cartas, e ${has}. ${wayOut}`,
    ];
  }),
  'board-size': at((d) => [
    `a board has 3, 4 or 5 cards, not ${d.count}. Leave it out for before the flop.`,
    `a mesa tem 3, 4 ou 5 cartas, e não ${d.count}. Deixe-a de fora para o pré-flop.`,
  ]),
  'text-too-long': at((d, { number }) => [
    `the text is over ${number(d.max)} characters. Check what was pasted.`,
    `o texto passa de ${number(d.max)} caracteres. Confira o que foi colado.`,
  ]),
  'option-not-for-game': (d, { field }) => [
    `${field(d.field)} applies only when ${field('game')} is ${d.games.join(' or ')}.`,
    `${field(d.field)} só vale quando ${field('game')} é ${d.games.join(' ou ')}.`,
  ],
  'range-unreadable': at((d) =>
    /^[2-9TJQKA]{2}[2-9TJQKAX*]{2,4}(?:[:!]|$)/i.test(d.token)
      ? [
          `${quote(d.token)} looks like an Omaha range. Choose that game, as with --game plo.`,
          `${quote(d.token)} parece um range de Omaha. Escolha esse jogo, como em --game plo.`,
        ]
      : [
          `${quote(d.token)} is not a hand or a range. Write it like AhKh, 77+, AKs, A5s-A2s, QQ:0.5, 15% or random.`,
          `${quote(d.token)} não é uma mão nem um range. Escreva como AhKh, 77+, AKs, A5s-A2s, QQ:0.5, 15% ou random.`,
        ],
  ),
  'range-empty': at((d) =>
    d.token === ''
      ? [
          'no range was given. In a command, put it before the flags.',
          'nenhum range foi informado. No comando, ponha-o antes das opções.',
        ]
      : [
          `the range ${quote(d.token)} holds no hand. Give at least one a weight above 0.`,
          `o range ${quote(d.token)} não tem nenhuma mão. Dê peso maior que 0 a pelo menos uma.`,
        ],
  ),
  'range-blocked': at((d) => [
    `nothing is left of ${quote(d.token)}: the known cards block every hand in it. Widen the range or change those cards.`,
    `nada sobra de ${quote(d.token)}: as cartas conhecidas bloqueiam todas as suas mãos. Amplie o range ou troque essas cartas.`,
  ]),
  'preset-unknown': at((d) => {
    const [positions, opens, shoves] = [d.positions, d.preflop, d.pushfold].map((list) =>
      list.join(', '),
    );
    return [
      `${quote(d.token)} is not a ready-made range. Write it like btn-open-25bb, co-shove-10bb, bb-call-btn-raise-25bb or open20%. The positions are ${positions}. Opens have stacks of ${opens} bb, and shoves of ${shoves} bb.`,
      `${quote(d.token)} não é um range pronto. Escreva como btn-open-25bb, co-shove-10bb, bb-call-btn-raise-25bb ou open20%. As posições são ${positions}. Os opens têm stacks de ${opens} bb, e os pushes, de ${shoves} bb.`,
    ];
  }),
  'preset-not-for-game': at((d) => [
    `${quote(d.token)} was solved for Hold'em. In this game, list the hands or give a percentage like 15%.`,
    `${quote(d.token)} foi resolvido para Hold'em. Neste jogo, liste as mãos ou use uma porcentagem como 15%.`,
  ]),
  'solved-range': at((d, locale) => {
    const source = presetSource(d.solver, locale);
    const hands = d.order && orderMeaning(d.order, locale);
    return hands
      ? [
          `${quote(d.token)} takes ${hands} by ${source}`,
          `${quote(d.token)} usa ${hands} no ${source}`,
        ]
      : [`${quote(d.token)} is from ${source}`, `${quote(d.token)} vem do ${source}`];
  }),
  'kind-unknown': at((d) => [
    `${quote(d.token)} is not a kind of hit. Write it like top-pair+ or gutshot:0.5, from: ${d.choices.join(', ')}.`,
    `${quote(d.token)} não é um tipo de acerto. Escreva como top-pair+ ou gutshot:0.5, entre: ${d.choices.join(', ')}.`,
  ]),
  'keep-needs-board': (d, { field }) => [
    `${field(d.field)} needs at least ${d.cards} cards in ${field('board')}.`,
    `${field(d.field)} precisa de pelo menos ${d.cards} cartas em ${field('board')}.`,
  ],
  'nothing-kept': ({ street = 'flop' }) => [
    `No hand of the range is left after the ${street}. Keep more kinds of hit there.`,
    `Não sobra nenhuma mão do range depois do ${street}. Mantenha mais tipos de acerto nele.`,
  ],
  'hero-blocks-all': at(() => [
    'each of these hands shares a card with every hand left in the range, so there is no equity.',
    'cada uma destas mãos tem carta em comum com todas as que restam no range, então não há equity.',
  ]),
  'weight-out-of-range': at((d) => [
    `the weight in ${quote(d.token)} must be from 0 to 1, or from 0% to 100%. Write it like QQ:0.5 or QQ:50%.`,
    `o peso em ${quote(d.token)} deve ir de 0 a 1, ou de 0% a 100%. Escreva como QQ:0.5 ou QQ:50%.`,
  ]),
  'weight-comma': at((d) => [
    `in a range a comma always separates hands, so ${quote(d.token)} is unclear. Use a point for decimals: ${d.token.replace(',', '.')}`,
    `em um range a vírgula sempre separa mãos, então ${quote(d.token)} é ambíguo. Use ponto nos decimais: ${d.token.replace(',', '.')}`,
  ]),
  'weight-unclosed': at((d) => [
    `${quote(d.token)} has no matching bracket. Write it like [50]AKs[/50].`,
    `${quote(d.token)} não tem o colchete correspondente. Escreva como [50]AKs[/50].`,
  ]),
  'weight-replaced': at((d) => [
    `${quote(d.token)} gives a new weight to hands listed before it. The last weight counts.`,
    `${quote(d.token)} dá novo peso a mãos já listadas. Vale o último peso.`,
  ]),
  'connector-plus': at((d) => [
    `${quote(d.token)} was read as that hand alone, since a plus raises only the second card. For a run of connectors, write it like AKs-T9s.`,
    `${quote(d.token)} foi lido como só essa mão, pois o sinal de mais sobe apenas a segunda carta. Para vários conectores, escreva como AKs-T9s.`,
  ]),
};
