import type { Phrase } from '../../../src/i18n/locale.js';
import type { Topic } from './topic.js';

export const OMAHA_TOPIC: Topic = {
  answers: [
    'How does my hand do against aces, rundowns or the best 15%?',
    'Como a minha mão vai contra ases, rundowns ou as 15% melhores?',
  ],
  use: [
    'On the Equity or Outs page, choose an Omaha game of four, five or six cards, tap a player and then Range. Tap the ranks that the hand must hold, and a suit to fix the last one; or choose pairs, or the best hands. Then narrow the group by its suits, leave something out, or have it played only part of the time. “Or…” adds another group. The builder says each group in words, and how many of all hands the range holds.',
    'Na página de Equity ou de Outs, escolha um Omaha de quatro, cinco ou seis cartas, toque em um jogador e depois em Range. Toque nos valores que a mão precisa ter, e em um naipe para fixar o último; ou escolha pares, ou as melhores mãos. Depois restrinja o grupo pelos naipes, tire algo dele, ou faça-o valer só parte das vezes. “Ou…” acrescenta outro grupo. O construtor diz cada grupo em palavras, e quanto de todas as mãos o range tem.',
  ],
  example: {
    text: [
      'You hold J♠ T♠ 9♥ 8♥ on Q♠ 7♠ 2♦, and put your opponent on aces with any two other cards. Over every such hand and every turn and river, you take 39.62% of the pot.',
      'Você tem J♠ T♠ 9♥ 8♥ em Q♠ 7♠ 2♦, e põe o adversário em ases com quaisquer outras duas cartas. Somando todas essas mãos e todos os turns e rivers, você leva 39,62% do pote.',
    ],
    to: { page: 'equity', inputs: { players: 'JsTs9h8h\nAA', board: 'Qs7s2d', game: 'omaha' } },
    figure: '39.62%',
  },
  limits: [
    [
      'Hands against one range are exact from the flop on. Before the flop, and with several wide ranges, the answer is simulated and shows its margin.',
      'Mãos contra um range são exatas a partir do flop. No pré-flop, e com vários ranges amplos, a resposta é simulada e mostra a margem de erro.',
    ],
    [
      'The best hands are those with the most equity against one random hand, with an order of its own for hi-lo and for each number of cards. For five and six cards it is a close estimate. It likes pairs and high cards more than a deep-stacked player would, and other tools order hands differently.',
      'As melhores mãos são as de maior equity contra uma mão aleatória, com uma ordem própria para o hi-lo e para cada número de cartas. Para cinco e seis cartas, é uma boa estimativa. Ela valoriza pares e cartas altas mais do que um jogador deep faria, e outras ferramentas ordenam as mãos de outro jeito.',
    ],
    [
      'A hand that is in two groups counts once, as often as the later group says.',
      'Uma mão que está em dois grupos conta uma vez, com a frequência do último.',
    ],
    [
      'Ranges that cannot be dealt together, such as three players with two aces each, get a message and no figure.',
      'Ranges que não podem ser dados juntos, como três jogadores com dois ases cada, recebem um aviso e nenhum número.',
    ],
  ],
};

/** For those who would rather type. */
export const OMAHA_NOTATION: [text: string, meaning: Phrase][] = [
  [
    'AA',
    [
      'At least two aces. AAxx is the same: x is any card.',
      'Pelo menos dois ases. AAxx é o mesmo: x é qualquer carta.',
    ],
  ],
  ['JT98', ['Those four ranks, in any suits.', 'Esses quatro valores, de quaisquer naipes.']],
  [
    'AsKs',
    [
      'The ace and king of spades, with any other cards.',
      'Ás e rei de espadas, com quaisquer outras cartas.',
    ],
  ],
  ['QQ+', ['A pair of queens, kings or aces.', 'Um par de damas, reis ou ases.']],
  [
    'AA:ds',
    [
      'Double-suited: two or more suits are repeated.',
      'Double-suited: dois ou mais naipes se repetem.',
    ],
  ],
  ['AA:ss', ['Single-suited: just one suit is repeated.', 'Single-suited: só um naipe se repete.']],
  ['AA:r', ['Rainbow: no suit is repeated.', 'Rainbow: nenhum naipe se repete.']],
  ['KK!A', ['Two kings and no ace.', 'Dois reis e nenhum ás.']],
  ['5%-20%', ['The best 20% less the best 5%.', 'As 20% melhores menos as 5% melhores.']],
  [
    'AA,KK!AA:0.5',
    [
      'Aces always, and other kings half of the time. A hand in two groups takes the later weight.',
      'Ases sempre, e os outros reis metade das vezes. Uma mão em dois grupos fica com o peso do último.',
    ],
  ],
];
