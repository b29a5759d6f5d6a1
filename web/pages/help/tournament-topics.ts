import type { Phrase } from '../../../src/i18n/locale.js';
import type { Topic } from './topic.js';

const THREE_LEFT = { stacks: '5000\n3000\n2000', prizes: '500\n300\n200' };
const BUBBLE = { stacks: '2500\n1500\n5000\n3000', prizes: '500\n300\n200', blinds: '200/400' };

const ICM_LIMIT: Phrase = [
  'ICM knows nothing of skill, position or the blinds to come, and slightly favours short stacks.',
  'O ICM ignora habilidade, posição e os próximos blinds, e favorece um pouco os stacks curtos.',
];

export const TOURNAMENT_TOPICS: Record<string, Topic> = {
  icm: {
    answers: ['What is each stack worth in prize money?', 'Quanto cada stack vale em prêmios?'],
    use: [
      'List everyone still in the tournament, at every table, and the payouts. Paste takes a lobby, a spreadsheet, a chat or a hand history, and shows what it understood before it changes anything. The five tournament pages share one table.',
      'Liste todos que restam no torneio, de todas as mesas, e os prêmios. Colar aceita um lobby, uma planilha, um chat ou um histórico de mão, e mostra o que entendeu antes de mudar qualquer coisa. As cinco páginas de torneio usam a mesma mesa.',
    ],
    example: {
      text: [
        'Stacks of 5,000, 3,000 and 2,000 play for 500, 300 and 200. The leader has half the chips, but is worth only 383.93 of the 1,000: nobody can win more than first prize, and everyone is sure of third.',
        'Stacks de 5.000, 3.000 e 2.000 disputam 500, 300 e 200. O líder tem metade das fichas, mas vale só 383,93 dos 1.000: ninguém ganha mais que o primeiro prêmio, e todos já têm o terceiro garantido.',
      ],
      to: { page: 'icm', inputs: THREE_LEFT },
      figure: '383.93',
    },
    limits: [
      [
        'Without a prize pool, percentages stay percentages. Without a seat’s value, a satellite is counted in seats.',
        'Sem a premiação total, porcentagens continuam porcentagens. Sem o valor da vaga, um satélite é contado em vagas.',
      ],
      [
        'A value is an average, not a sure prize. It is not for cash games.',
        'O valor é uma média, não um prêmio garantido. Não serve para cash game.',
      ],
      ICM_LIMIT,
    ],
  },
  deal: {
    answers: [
      'How should we share the prizes that are left?',
      'Como dividir os prêmios que restam?',
    ],
    use: [
      'Enter the stacks and the prizes still to be paid, and compare four ways to share them. You can leave money to play for, round the amounts, and send the result to the table. After one visit, the page works with no signal.',
      'Informe os stacks e os prêmios que faltam pagar, e compare quatro formas de dividir. Dá para deixar uma parte para o campeão, arredondar os valores e enviar o resultado para a mesa. Depois de uma visita, a página funciona sem sinal.',
    ],
    example: {
      text: [
        'With 5,000, 3,000 and 2,000 chips and prizes of 500, 300 and 200, ICM pays the leader 383.93. A chip chop would pay 500, as much as winning outright.',
        'Com 5.000, 3.000 e 2.000 fichas e prêmios de 500, 300 e 200, o ICM paga 383,93 ao líder. O chip chop pagaria 500, o mesmo que ganhar o torneio.',
      ],
      to: { page: 'deal', inputs: THREE_LEFT },
      figure: '383.93',
    },
    limits: [
      [
        'A deal needs everyone to agree. These figures are where the talk starts.',
        'Um acordo exige que todos aceitem. Estes valores são o ponto de partida da conversa.',
      ],
      [
        'Rooms differ on the names: what PokerStars calls a chip chop first gives everyone the lowest prize.',
        'As salas usam nomes diferentes: o que o PokerStars chama de chip chop dá antes o menor prêmio a cada um.',
      ],
    ],
  },
  call: {
    answers: ['Should I call this all-in?', 'Devo pagar este all-in?'],
    use: [
      'Tap a seat to set its stack from before the blinds, to make it yours, or to put it all in with a range. The grid shows what calling gains with every hand: green calls and red folds. Without prizes, the table plays for chips.',
      'Toque em um assento para informar o stack de antes dos blinds, marcá-lo como seu ou pô-lo all-in com um range. A grade mostra o que o call rende com cada mão: verde paga e vermelho dá fold. Sem prêmios, a mesa joga por fichas.',
    ],
    example: {
      text: [
        'Four are left and three are paid. The big stack shoves 60% of hands, and you have AQo in the big blind. You are well ahead of that range, yet calling loses 5.92 on average, because busting now pays nothing.',
        'Restam quatro e três recebem. O maior stack vai all-in com 60% das mãos, e você tem AQo no big blind. Você está bem na frente desse range, mas o call perde 5,92 em média, porque cair agora não paga nada.',
      ],
      to: {
        page: 'call',
        mode: 'cards',
        inputs: { ...BUBBLE, hero: 'bb', villain: 'sb', hand: 'AhQd', range: '60%' },
      },
      figure: '5.92',
    },
    limits: [
      [
        'Players still to act are counted only from cards, and whoever comes in goes all in. After a limp or a raise, give their ranges.',
        'Quem falta falar só é contado com cartas, e quem entra vai all-in. Depois de um limp ou raise, informe os ranges deles.',
      ],
      [
        'The verdict is only as good as the range that you put in.',
        'O veredito só é tão bom quanto o range que você informa.',
      ],
      ICM_LIMIT,
    ],
  },
  pushfold: {
    answers: [
      'With short stacks, which hands shove and which call?',
      'Com stacks curtos, quais mãos vão all-in e quais pagam?',
    ],
    use: [
      'Set the table, then choose a seat and who has gone all in before it. The ranges are an equilibrium: nobody gains by playing others. If you know that someone plays differently, lock their range, and the rest is solved against it.',
      'Monte a mesa e escolha um assento e quem foi all-in antes dele. Os ranges são um equilíbrio: ninguém ganha jogando outros. Se você sabe que alguém joga diferente, trave o range dele, e o resto é resolvido contra isso.',
    ],
    example: {
      text: [
        'On a four-handed bubble, the first player has about six big blinds and shoves only 25.3% of hands, since a shorter stack may bust first.',
        'Na bolha com quatro jogadores, o primeiro a falar tem uns seis big blinds e vai all-in com só 25,3% das mãos, já que um stack menor pode cair antes.',
      ],
      to: { page: 'pushfold', mode: 'table', inputs: BUBBLE },
      figure: '25.3%',
    },
    limits: [
      [
        'Nobody limps or raises small. Above about 20 big blinds that is a poor model: use Preflop.',
        'Ninguém dá limp nem raise pequeno. Acima de uns 20 big blinds, esse modelo é ruim: use Pré-flop.',
      ],
      ICM_LIMIT,
    ],
  },
  preflop: {
    answers: [
      'With up to 40 big blinds, which hands raise, call, shove or fold?',
      'Com até 40 big blinds, quais mãos dão raise, pagam, vão all-in ou dão fold?',
    ],
    use: [
      'Set the table, or paste a hand history to open it at your last decision before the flop. Tap an action to go on to the next player, or a step of the line to go back. The grid shows what each hand does, and a tap on one shows what each action costs against the best. You can add or remove a size at any decision, and lock what a player really does: the rest is solved against it.',
      'Monte a mesa, ou cole um histórico de mão para abri-lo na sua última decisão antes do flop. Toque em uma ação para seguir ao próximo jogador, ou em um passo da linha para voltar. A grade mostra o que cada mão faz, e um toque nela mostra quanto cada ação custa diante da melhor. Dá para pôr ou tirar um tamanho em qualquer decisão, e travar o que um jogador faz de fato: o resto é resolvido contra isso.',
    ],
    example: {
      text: [
        'Three players have 20 big blinds each. The button raises to 2, and you are in the big blind with a small pair. The answer is “All in with 22”: the button must fold much of a wide range, and the pair plays poorly after the flop.',
        'Três jogadores têm 20 big blinds cada. O botão dá raise para 2, e você está no big blind com um par baixo. A resposta é “All-in com 22”: o botão tem de largar boa parte de um range amplo, e o par joga mal depois do flop.',
      ],
      to: {
        page: 'preflop',
        inputs: { stacks: '20bb\n20bb\n20bb', bbAnte: '1bb', chips: '1', line: 'R2 F', hand: '22' },
      },
      figure: 'All in with 22',
    },
    limits: [
      [
        'The play after the flop is a simplified game, with one bet size and no board texture. It is made for up to 40 big blinds. Where two actions are within a few hundredths of a big blind, either will do.',
        'O jogo pós-flop é simplificado, com um só tamanho de aposta e sem textura de board. Foi feito para até 40 big blinds. Quando duas ações diferem por poucos centésimos de big blind, tanto faz.',
      ],
      [
        'Only the actions in the tree are played. By default only the small blind limps, and one player at most calls a raise cold.',
        'Só se jogam as ações da árvore. Por padrão, só o small blind dá limp, e no máximo um jogador dá cold call em um raise.',
      ],
      [
        'A table has at most nine seats. A full one can take a minute or more, and the ranges move until it is done.',
        'A mesa tem no máximo nove assentos. Uma mesa cheia pode levar um minuto ou mais, e os ranges mudam até o fim.',
      ],
      ICM_LIMIT,
    ],
  },
};
