import type { Phrase } from '../../../src/i18n/locale.js';

/** The page sorts them, in its language. */
export const GLOSSARY: [term: Phrase, meaning: Phrase][] = [
  [
    ['Backdoor', 'Backdoor'],
    ['A draw that needs both the turn and the river.', 'Um draw que precisa do turn e do river.'],
  ],
  [
    ['Blinds', 'Blinds'],
    [
      'The two forced bets that start a hand: the small and the big.',
      'As duas apostas obrigatórias que abrem a mão: o small e o big.',
    ],
  ],
  [
    ['Blocker', 'Bloqueio (blocker)'],
    [
      'A card of yours that an opponent therefore cannot hold, which makes some of their hands rarer.',
      'Uma carta sua que, por isso, o adversário não pode ter, o que torna algumas mãos dele mais raras.',
    ],
  ],
  [
    ['Minimum defence', 'Defesa mínima (MDF)'],
    [
      'The share of your range that must call or raise, so that a bluff with any two cards gains nothing.',
      'A parte do seu range que precisa pagar ou aumentar para que um blefe com quaisquer cartas não ganhe nada.',
    ],
  ],
  [
    ['Semi-bluff', 'Semiblefe'],
    [
      'A bet with a hand that is behind when called, but can still improve and win.',
      'Uma aposta com uma mão que está atrás quando é paga, mas ainda pode melhorar e ganhar.',
    ],
  ],
  [
    ['Street', 'Street'],
    [
      'A round of cards and betting: before the flop, the flop, the turn or the river.',
      'Uma rodada de cartas e apostas: pré-flop, flop, turn ou river.',
    ],
  ],
  [
    ['Double-suited', 'Double-suited'],
    [
      'An Omaha hand with two cards or more in each of two suits, so that it can make two flushes.',
      'Mão de Omaha com duas cartas ou mais em cada um de dois naipes, e que por isso pode fazer dois flushes.',
    ],
  ],
  [
    ['Rundown', 'Rundown'],
    [
      'An Omaha hand of ranks in a row, such as J-T-9-8.',
      'Mão de Omaha com valores seguidos, como J-T-9-8.',
    ],
  ],
  [
    ['Gutshot', 'Broca'],
    [
      'A straight draw that one rank completes: four outs.',
      'Um draw de sequência que só um valor completa: quatro outs.',
    ],
  ],
  [
    ['Implied odds', 'Implied odds'],
    [
      'What you expect to win later if you hit. Pot odds takes it as later winnings.',
      'O que você espera ganhar depois, se acertar. Em Pot odds, são os ganhos futuros.',
    ],
  ],
  [
    ['Kelly', 'Kelly'],
    [
      'The bankroll at which a stake grows your money fastest. It is far riskier than most players accept.',
      'A banca com que um limite faz seu dinheiro crescer mais rápido. O risco é bem maior do que a maioria aceita.',
    ],
  ],
  [
    ['Overcard', 'Overcard'],
    [
      'A card of yours that is higher than every card on the board.',
      'Uma carta sua mais alta que todas as da mesa.',
    ],
  ],
  [
    ['Overpair', 'Overpair'],
    [
      'A pocket pair that is higher than every card on the board.',
      'Um par na mão mais alto que todas as cartas da mesa.',
    ],
  ],
  [
    ['Save and chop', 'Save and chop'],
    [
      'A deal that gives everyone the prize that they are sure of, and shares the rest by chips.',
      'Um acordo que dá a cada um o prêmio já garantido e divide o resto pelas fichas.',
    ],
  ],
  [
    ['Stack', 'Stack'],
    ['All the chips that a player has.', 'Todas as fichas de um jogador.'],
  ],
  [
    ['Top pair', 'Top pair'],
    [
      'A pair made with the highest card on the board.',
      'Um par formado com a carta mais alta da mesa.',
    ],
  ],
  [
    ['Variance', 'Variância'],
    [
      'How far luck moves your results from their average.',
      'O quanto a sorte afasta seus resultados da média.',
    ],
  ],
  [
    ['Win rate', 'Win rate'],
    [
      'What you win on average, per 100 hands, hour or session.',
      'Quanto você ganha em média, a cada 100 mãos, hora ou sessão.',
    ],
  ],
  [
    ['All-in EV', 'EV de all-in'],
    [
      'Your profit if every all-in had paid exactly its equity.',
      'Seu lucro se cada all-in tivesse pago exatamente a sua equity.',
    ],
  ],
  [
    ['Ante', 'Ante'],
    [
      'Chips that go in before the deal, besides the blinds. With a big-blind ante, one player pays for all.',
      'Fichas postas antes das cartas, além dos blinds. Com ante do big blind, um jogador paga por todos.',
    ],
  ],
  [
    ['Bankroll', 'Banca'],
    ['The money that you keep for poker alone.', 'O dinheiro que você separa só para o poker.'],
  ],
  [
    ['bb/100', 'bb/100'],
    [
      'Big blinds won per 100 hands: the usual measure of a win rate in cash games.',
      'Big blinds ganhos a cada 100 mãos: a medida usual de win rate no cash game.',
    ],
  ],
  [
    ['Board', 'Mesa (board)'],
    [
      'The shared cards: three on the flop, one on the turn and one on the river.',
      'As cartas comunitárias: três no flop, uma no turn e uma no river.',
    ],
  ],
  [
    ['Bounty', 'Bounty'],
    [
      'A prize for knocking a player out. In a progressive knockout, part of it goes on your own head.',
      'Um prêmio por eliminar um jogador. No PKO, parte dele vai para a sua cabeça.',
    ],
  ],
  [
    ['Bubble', 'Bolha'],
    [
      'The stage just before the prizes, when the next player out gets nothing.',
      'A fase logo antes da premiação, em que o próximo a cair não leva nada.',
    ],
  ],
  [
    ['Bubble factor', 'Bubble factor'],
    [
      'What you risk in an all-in over what you can gain, in prize money. At 1, chips and money are the same.',
      'O que você arrisca em um all-in dividido pelo que pode ganhar, em prêmios. Com 1, fichas e dinheiro são a mesma coisa.',
    ],
  ],
  [
    ['Buy-in', 'Buy-in'],
    [
      'The cost of a tournament with its fee, or what you sit down with at a cash table: usually 100 big blinds.',
      'O custo de um torneio com a taxa, ou o valor com que você senta em uma mesa de cash: em geral, 100 big blinds.',
    ],
  ],
  [
    ['Chip chop', 'Chip chop'],
    [
      'A deal that shares the money in proportion to chips. It favours big stacks.',
      'Um acordo que divide o dinheiro na proporção das fichas. Favorece os stacks grandes.',
    ],
  ],
  [
    ['Combo', 'Combo'],
    [
      'One exact pair of cards. A pair has 6, a suited hand 4 and an offsuit hand 12, of 1,326 in all.',
      'Duas cartas exatas. Um par tem 6, uma mão naipada 4 e uma off 12, de um total de 1.326.',
    ],
  ],
  [
    ['Dead cards', 'Cartas mortas'],
    [
      'Cards known to be out of play, such as a hand that was folded face up.',
      'Cartas que você sabe que estão fora do jogo, como uma mão descartada aberta.',
    ],
  ],
  [
    ['Downswing', 'Downswing'],
    ['A fall from your highest point so far.', 'Uma queda desde o seu ponto mais alto.'],
  ],
  [
    ['Draw', 'Draw'],
    [
      'A hand that needs another card, such as four to a flush.',
      'Uma mão que precisa de mais uma carta, como quatro para um flush.',
    ],
  ],
  [
    ['Equity', 'Equity'],
    [
      'Your share of the pot on average: your wins, plus your part of the ties.',
      'Sua parte do pote, em média: suas vitórias, mais a sua parte dos empates.',
    ],
  ],
  [
    ['EV', 'EV'],
    [
      'Expected value: what a choice makes on average, if it were repeated many times.',
      'Valor esperado: o que uma escolha rende em média, se fosse repetida muitas vezes.',
    ],
  ],
  [
    ['Exploitability', 'Explorabilidade'],
    [
      'The most that a player could gain by leaving the solved ranges. The nearer to zero, the better the solution.',
      'O máximo que um jogador ganharia ao se desviar da solução. Quanto mais perto de zero, melhor.',
    ],
  ],
  [
    ['FGS', 'FGS'],
    [
      'Future game simulation: ICM after a few more hands, so that position and the coming blinds count.',
      'Simulação de mãos futuras: o ICM depois de mais algumas mãos, para contar a posição e os próximos blinds.',
    ],
  ],
  [
    ['ICM', 'ICM'],
    [
      'The Independent Chip Model, which turns tournament stacks into their average prize.',
      'O Independent Chip Model, que converte os stacks de um torneio no prêmio médio de cada um.',
    ],
  ],
  [
    ['Kicker', 'Kicker'],
    [
      'A side card that decides between hands of the same kind.',
      'A carta de desempate entre jogos iguais.',
    ],
  ],
  [
    ['Out', 'Out'],
    ['A card that completes your draw.', 'Uma carta que completa o seu draw.'],
  ],
  [
    ['Pay jump', 'Salto de prêmio'],
    [
      'The rise in prize from one place to the next.',
      'O aumento do prêmio de um lugar para o seguinte.',
    ],
  ],
  [
    ['Positions', 'Posições'],
    [
      'In order of play before the flop: UTG, LJ, HJ, CO, the button (BTN), the small blind (SB) and the big blind (BB).',
      'Na ordem de fala antes do flop: UTG, LJ, HJ, CO, o botão (BTN), o small blind (SB) e o big blind (BB).',
    ],
  ],
  [
    ['Pot odds', 'Pot odds'],
    [
      'The price of a call against what it can win. Implied odds add what you expect to win later.',
      'O preço do call diante do que ele pode ganhar. Implied odds somam o que você espera ganhar depois.',
    ],
  ],
  [
    ['Rake', 'Rake'],
    [
      'The room’s fee. Rakeback is the part of it that comes back to you.',
      'A taxa da sala. Rakeback é a parte dela que volta para você.',
    ],
  ],
  [
    ['Range', 'Range'],
    [
      'All the hands that a player may hold. AKs is suited, AKo offsuit, 77+ is sevens or a better pair, and 15% the best 15%.',
      'Todas as mãos que um jogador pode ter. AKs é naipada, AKo é off, 77+ é par de setes ou melhor, e 15% são as 15% melhores.',
    ],
  ],
  [
    ['Redraw', 'Redraw'],
    [
      'A card that puts a player back in front after the other has hit.',
      'Uma carta que devolve a frente a um jogador depois que o outro acertou.',
    ],
  ],
  [
    ['Risk of ruin', 'Risco de ruína'],
    ['The chance of ever losing the whole bankroll.', 'A chance de um dia perder a banca inteira.'],
  ],
  [
    ['Risk premium', 'Prêmio de risco'],
    [
      'The extra equity that a call needs because of the prizes.',
      'A equity a mais de que um call precisa por causa dos prêmios.',
    ],
  ],
  [
    ['ROI', 'ROI'],
    [
      'Return on investment: your tournament profit over all that you paid in.',
      'Retorno sobre o investimento: seu lucro em torneios dividido por tudo o que você pagou.',
    ],
  ],
  [
    ['Satellite', 'Satélite'],
    [
      'A tournament whose prizes are equal seats in a larger one.',
      'Um torneio cujos prêmios são vagas iguais em outro maior.',
    ],
  ],
  [
    ['Shove', 'Push'],
    ['To go all in. Also called a push.', 'Ir all-in. Também se diz shove.'],
  ],
  [
    ['Side pot', 'Pote paralelo'],
    [
      'Chips bet beyond a short player’s all-in, which that player cannot win.',
      'Fichas apostadas além do all-in de um jogador curto, que ele não pode ganhar.',
    ],
  ],
  [
    ['Standard deviation', 'Desvio padrão'],
    [
      'The usual size of your swings. About 80 to 100 bb/100 in Hold’em, and more in Omaha.',
      'O tamanho usual das suas oscilações. Cerca de 80 a 100 bb/100 no Hold’em, e mais no Omaha.',
    ],
  ],
];
