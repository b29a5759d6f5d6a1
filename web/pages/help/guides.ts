// Topics for a part of a page.
import type { Phrase } from '../../../src/i18n/locale.js';
import { OMAHA_NOTATION, OMAHA_TOPIC } from './omaha-topic.js';
import type { Topic } from './topic.js';

export interface Guide {
  title: Phrase;
  /** The page that has it. */
  page: string;
  topic: Topic;
  /** What can be typed, and what it means. */
  notation?: [string, Phrase][];
}

const SIDE_POTS: Topic = {
  answers: [
    'What is my all-in worth, and should I run it twice or cash out?',
    'Quanto vale o meu all-in, e vale bater duas vezes ou fazer cash-out?',
  ],
  use: [
    'On the Equity page, open Pots and enter all that each player has put in. Antes and the chips of those who folded have their own field. A short player can win only the main pot, and the others play for a side pot with that player’s cards out of the deck. Running it twice deals the rest of the board two times, each for half the money: your average stays the same, and the swings shrink. The fair cash-out is your average share of the pots, so whatever a room offers below it is its fee.',
    'Na página de Equity, abra Potes e informe tudo o que cada jogador pôs. Antes e fichas de quem deu fold têm um campo próprio. Um jogador curto só pode ganhar o pote principal, e os outros disputam um pote paralelo com as cartas dele fora do baralho. Bater duas vezes é dar o resto da mesa duas vezes, cada uma valendo metade do dinheiro: a sua média não muda, e a oscilação diminui. O cash-out justo é a sua parte média dos potes, então o que a sala oferecer abaixo disso é a taxa dela.',
  ],
  example: {
    text: [
      'On J♥ 7♥ 2♣, 7♣ 7♦ is all in for 500, and A♥ K♥ and Q♠ Q♦ for 2,000 each, with 200 from those who folded. Ace-king has 25.80% of the main pot of 1,700, but 56.59% of the side pot of 3,000. It takes 2,136.32 on average, a little more than it put in.',
      'Em J♥ 7♥ 2♣, 7♣ 7♦ está all-in por 500, e A♥ K♥ e Q♠ Q♦ por 2.000 cada, com 200 de quem deu fold. Ás-rei tem 25,80% do pote principal de 1.700, mas 56,59% do pote paralelo de 3.000. Leva 2.136,32 em média, um pouco mais do que pôs.',
    ],
    to: {
      page: 'equity',
      inputs: { players: '7c7d\nAhKh\nQsQd', board: 'Jh7h2c', bets: '500\n2000\n2000', pot: '200' },
    },
    figure: '2,136.32',
  },
  limits: [
    [
      'Pots are before rake, and are split with no odd chip. All the folded chips go to the main pot.',
      'Os potes são antes do rake, e se dividem sem ficha ímpar. Todas as fichas de quem deu fold vão para o pote principal.',
    ],
    [
      'With wide ranges, the chance of each outcome is simulated, and shows its margin.',
      'Com ranges amplos, a chance de cada resultado é simulada, e mostra a margem de erro.',
    ],
    [
      'In a tournament these are chips, which are not prize money. Call or fold values an all-in by ICM.',
      'Em torneio são fichas, que não são prêmio. Call ou fold avalia um all-in por ICM.',
    ],
  ],
};

const REPLAY: Topic = {
  answers: [
    'What happened in this hand, and did I have the price?',
    'O que aconteceu nesta mão, e eu tinha odds?',
  ],
  use: [
    'In My hands, open any hand of a list. Step through it with the buttons or the arrow keys, or jump to a street or an action. Above the table are the pot odds of the player to act: 50 to call, to win 150, needs 25% equity. Each hand in sight shows its equity. Opponents’ cards stay hidden until the showdown, unless you show them. Any step opens in the calculators that fit it. In Hold’em with up to about 40 big blinds, “Judge my preflop play” solves the table and says what each of your choices cost.',
    'Em Minhas mãos, abra qualquer mão de uma lista. Avance com os botões ou as setas do teclado, ou pule para uma rodada ou uma ação. Acima da mesa ficam as pot odds de quem fala: 50 para pagar e ganhar 150 pede 25% de equity. Cada mão à vista mostra a sua equity. As cartas dos adversários ficam ocultas até o showdown, a menos que você as revele. Qualquer passo abre nas calculadoras que servem para ele. No Hold’em com até uns 40 big blinds, “Avaliar meu pré-flop” resolve a mesa e diz quanto custou cada escolha sua.',
  ],
  limits: [
    [
      'A hand that is not in sight counts as random. Whoever bets is usually stronger, so give them a range in Equity before you judge a call.',
      'Uma mão que não está à vista conta como aleatória. Quem aposta costuma ser mais forte, então dê um range a ele em Equity antes de julgar um call.',
    ],
    [
      'Pot odds count only the chips that the player can win, before rake and later bets. With side pots, the equity shown is for the main pot.',
      'As pot odds contam só as fichas que o jogador pode ganhar, antes do rake e de apostas futuras. Com potes paralelos, a equity mostrada é a do pote principal.',
    ],
    [
      'Of a hand that was run twice, only the first board is shown. The result has both.',
      'De uma mão batida duas vezes, só a primeira mesa aparece. O resultado inclui as duas.',
    ],
    [
      'The solver has opponents play the equilibrium, and simplifies the play after the flop. It does not judge the size of a raise.',
      'O solver supõe adversários em equilíbrio, e simplifica o jogo pós-flop. Ele não avalia o tamanho de um raise.',
    ],
  ],
};

export const GUIDES = new Map<string, Guide>([
  [
    'omaha',
    {
      title: ['Omaha ranges', 'Ranges de Omaha'],
      page: 'equity',
      topic: OMAHA_TOPIC,
      notation: OMAHA_NOTATION,
    },
  ],
  [
    'pots',
    {
      title: ['Side pots and cash-outs', 'Potes paralelos e cash-out'],
      page: 'equity',
      topic: SIDE_POTS,
    },
  ],
  ['replay', { title: ['Replaying a hand', 'Replay de uma mão'], page: 'review', topic: REPLAY }],
]);
