import type { Topic } from './topic.js';

export const HAND_TOPICS: Record<string, Topic> = {
  equity: {
    answers: [
      'How much of the pot does each hand win, on average?',
      'Quanto do pote cada mão ganha, em média?',
    ],
    use: [
      'Tap a hand or the board, then a rank and a suit, or type the cards: AhKh is the ace and king of hearts. The suits are s ♠, h ♥, d ♦ and c ♣. If you do not know an opponent’s cards, give a range, such as 77+,AQs+ or the best 15%, or paint one on the grid with a sideways drag. With five cards on the board, the page says who wins and why.',
      'Toque em uma mão ou na mesa e escolha o valor e o naipe, ou digite as cartas: AhKh é ás e rei de copas. Os naipes usam a inicial em inglês: s ♠, h ♥, d ♦ e c ♣. Se não souber as cartas do adversário, informe um range, como 77+,AQs+ ou os melhores 15%, ou pinte um na grade arrastando para o lado. Com cinco cartas na mesa, a página diz quem ganha e por quê.',
    ],
    example: {
      text: [
        'A♥ K♥ is all in against Q♠ Q♦ before the flop. Over every board that can come, it takes 46.21% of the pot: about 462 of a pot of 1,000.',
        'A♥ K♥ está all-in contra Q♠ Q♦ antes do flop. Somando todas as mesas possíveis, leva 46,21% do pote: cerca de 462 em um pote de 1.000.',
      ],
      to: { page: 'equity', inputs: { players: 'AhKh\nQsQd' } },
      figure: '46.21%',
    },
    limits: [
      [
        'Equity assumes a showdown with no more betting.',
        'A equity supõe um showdown sem mais apostas.',
      ],
      [
        'Against a range, it is only as good as your guess of that range.',
        'Contra um range, ela só é tão boa quanto o seu palpite sobre esse range.',
      ],
      [
        'The largest spots are simulated, and then show their margin. Omaha takes known hands and random ones, but no ranges.',
        'Os casos maiores são simulados, e então mostram a margem de erro. No Omaha valem mãos conhecidas e aleatórias, mas não ranges.',
      ],
    ],
  },
  outs: {
    answers: ['How often does my draw come in?', 'Com que frequência o meu draw bate?'],
    use: [
      'Give your cards and the board, and the page counts the cards that lift you to top pair or better. Add the opponent’s hand or range to see which of them really put you ahead. If you know the count, just type it.',
      'Informe suas cartas e a mesa, e a página conta as cartas que levam você a top pair ou melhor. Acrescente a mão ou o range do adversário para ver quais deles põem você na frente de fato. Se já souber quantos são, basta digitar.',
    ],
    example: {
      text: [
        'A flush draw on the flop has 9 outs among 47 unseen cards. It hits 19.15% of the time on the turn, and 34.97% by the river. The rule of 4 guesses 36%.',
        'Um flush draw no flop tem 9 outs entre 47 cartas desconhecidas. Bate em 19,15% das vezes no turn, e em 34,97% até o river. A regra do 4 estima 36%.',
      ],
      to: { page: 'outs', mode: 'count', inputs: { outs: '9' } },
      figure: '34.97%',
    },
    limits: [
      [
        'The figure for two cards holds only if you see both without paying again.',
        'O número para duas cartas só vale se você vê as duas sem pagar de novo.',
      ],
      [
        'Hitting is not winning: the opponent may have better, or improve too.',
        'Acertar não é ganhar: o adversário pode ter algo melhor, ou melhorar também.',
      ],
    ],
  },
  'pot-odds': {
    answers: ['Is this bet worth calling?', 'Vale a pena pagar esta aposta?'],
    use: [
      'Enter the pot and the bet to see the equity that a call needs. Facing a raise, give the pot with the bet in it, and what you must call. Add your equity or your outs for a verdict. If you expect to win more when you hit, add it as later winnings.',
      'Informe o pote e a aposta para ver a equity de que o call precisa. Diante de um raise, informe o pote já com a aposta e quanto falta pagar. Acrescente sua equity ou seus outs para ter o veredito. Se espera ganhar mais quando acertar, informe isso como ganhos futuros.',
    ],
    example: {
      text: [
        'Your opponent bets 3,000 into 7,000. You pay 3,000 for a final pot of 13,000, so you need 23.08% equity.',
        'O adversário aposta 3.000 em um pote de 7.000. Você paga 3.000 por um pote final de 13.000, então precisa de 23,08% de equity.',
      ],
      to: { page: 'pot-odds', inputs: { pot: '10000', call: '3000' } },
      figure: '23.08%',
    },
    limits: [
      [
        'This is in chips. Near the money of a tournament a call needs more: use Call or fold.',
        'A conta é em fichas. Perto da premiação de um torneio, o call precisa de mais: use Call ou fold.',
      ],
      [
        'Later winnings count only if the opponent will pay them.',
        'Ganhos futuros só contam se o adversário for pagar.',
      ],
    ],
  },
  rank: {
    answers: ['What hand do these cards make?', 'Que jogo estas cartas formam?'],
    use: [
      'Give your cards and the board. The page finds the best five, and shows what they beat. To settle a showdown, give every hand and the full board to Equity.',
      'Informe suas cartas e a mesa. A página acha as cinco melhores e mostra de que elas ganham. Para decidir um showdown, informe todas as mãos e a mesa completa em Equity.',
    ],
    example: {
      text: [
        'K♥ K♦ on K♣ 7♠ 7♦ 2♣ 3♥ makes kings full of sevens. The two and the three play no part.',
        'K♥ K♦ em K♣ 7♠ 7♦ 2♣ 3♥ forma um full house de reis com setes. O dois e o três não entram.',
      ],
      to: { page: 'rank', inputs: { cards: 'KhKd', board: 'Kc7s7d2c3h' } },
      figure: 'full of sevens',
    },
    limits: [
      [
        'Only five cards count, and suits never break a tie.',
        'Só cinco cartas contam, e naipe nunca desempata.',
      ],
      [
        'In Omaha you must use exactly two of your own cards. In short deck a flush beats a full house.',
        'No Omaha é preciso usar exatamente duas cartas da mão. No short deck, flush ganha de full house.',
      ],
    ],
  },
};
