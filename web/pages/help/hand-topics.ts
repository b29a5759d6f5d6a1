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
        'The largest spots are simulated, and then show their margin. Omaha ranges have a topic of their own.',
        'Os casos maiores são simulados, e então mostram a margem de erro. Os ranges de Omaha têm um tema próprio.',
      ],
    ],
  },
  ranges: {
    answers: [
      'What does my opponent still hold, street by street?',
      'O que o adversário ainda pode ter, street a street?',
    ],
    use: [
      'Give their range before the flop, and deal a flop. Tick the hands and draws that would play as they did: the dots beside one keep it and all better ones, or only a part of it. Deal the turn, and only what you kept goes on. Flop, Turn and River take you back to any street. Add your hand or range to see how their equity is spread, and which of their hands your cards block. In any range editor, Solved has ready-made ranges by position and stack, and the slider can order hands for opening or for shoving.',
      'Informe o range dele antes do flop e dê um flop. Marque os jogos e draws que jogariam como ele jogou: os três pontos ao lado de um deles mantêm esse e todos os melhores, ou só uma parte. Dê o turn, e só segue o que você manteve. Flop, Turn e River voltam a qualquer street. Acrescente sua mão ou seu range para ver como a equity dele se distribui e quais mãos suas cartas bloqueiam. Em todo editor de range, Prontos traz ranges por posição e stack, e o controle deslizante pode ordenar as mãos para abrir ou para dar push.',
    ],
    example: {
      text: [
        'Your opponent has JJ+ or AK on K♥ 7♥ 2♣, and goes on with top pair or better. Holding K♠ Q♠, you leave them 24 combos, of which they keep 15: 62.5%. All of those beat you.',
        'O adversário tem JJ+ ou AK em K♥ 7♥ 2♣ e segue com top pair ou melhor. Com K♠ Q♠, você deixa a ele 24 combos, dos quais ele mantém 15: 62,5%. Todos ganham de você.',
      ],
      to: {
        page: 'ranges',
        inputs: { range: 'JJ+,AK', board: 'Kh7h2c', hero: 'KsQs', keepFlop: 'top-pair+' },
      },
      figure: '62.5%',
    },
    limits: [
      [
        'The ticks are your read of the player. The page counts exactly, and does not say how they should play.',
        'As marcações são a sua leitura do jogador. A página conta com exatidão, mas não diz como ele deveria jogar.',
      ],
      [
        'The ready-made ranges and the two orders come from Ficha’s own solvers, for nine equal stacks of up to 40 bb with a big-blind ante, and no ICM or rake. For another table, use Push/fold or Preflop. At a table of six, the first seat is LJ.',
        'Os ranges prontos e as duas ordens vêm dos solvers do próprio Ficha, para nove stacks iguais de até 40 bb, com ante do big blind e sem ICM nem rake. Para outra mesa, use Push/fold ou Pré-flop. Em mesa de seis, o primeiro a falar é o LJ.',
      ],
      ['It is for Hold’em and short deck.', 'Serve para Hold’em e short deck.'],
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
    answers: [
      'Is this bet worth calling, or worth making?',
      'Vale a pena pagar, ou fazer, esta aposta?',
    ],
    use: [
      'Enter the pot and the bet to see the equity that a call needs. Facing a raise, give the pot with the bet in it, and what you must call. Add your equity or your outs for a verdict. If you expect to win more when you hit, add it as later winnings. When the bet is yours, choose “I bet”: it shows the folds that a bluff needs, the minimum defence and the share of bluffs, for every size. Add your equity when called and how often they fold to see what a semi-bluff is worth.',
      'Informe o pote e a aposta para ver a equity de que o call precisa. Diante de um raise, informe o pote já com a aposta e quanto falta pagar. Acrescente sua equity ou seus outs para ter o veredito. Se espera ganhar mais quando acertar, informe isso como ganhos futuros. Quando a aposta é sua, escolha “Vou apostar”: a página mostra os folds de que um blefe precisa, a defesa mínima e a proporção de blefes, para cada tamanho. Acrescente sua equity quando pagam e quanto o adversário desiste para ver o valor de um semiblefe.',
    ],
    example: {
      text: [
        'Your opponent bets 3,000 into 7,000. You pay 3,000 for a final pot of 13,000, so you need 23.08% equity. As a bluff, that bet risks 3,000 to win 7,000, and needs you to fold 30% of the time.',
        'O adversário aposta 3.000 em um pote de 7.000. Você paga 3.000 por um pote final de 13.000, então precisa de 23,08% de equity. Como blefe, essa aposta arrisca 3.000 para ganhar 7.000, e precisa que você desista em 30% das vezes.',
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
      [
        'A bet’s value assumes one opponent who calls or folds, and no more betting. Minimum defence and the share of bluffs are exact only on the river.',
        'O valor de uma aposta supõe um só adversário, que paga ou desiste, e nenhuma outra aposta. A defesa mínima e a proporção de blefes só são exatas no river.',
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
