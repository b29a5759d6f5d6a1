import type { Phrase } from '../../../src/i18n/locale.js';
import type { Topic } from './topic.js';

const CASH_PLAYER = { winRate: '5', sd: '80', bigBlind: 'NL10', bankroll: '200' };

const STEADY_LIMIT: Phrase = [
  'Your rate is taken as known and steady. Tilt and tougher games make real downswings longer.',
  'O modelo supõe um ganho conhecido e constante. Tilt e mesas mais duras alongam as downswings reais.',
];

export const MONEY_TOPICS: Record<string, Topic> = {
  bankroll: {
    answers: ['How much money does my game need?', 'De quanto dinheiro meu jogo precisa?'],
    use: [
      'Give your win rate or ROI, the size of your swings, and the risk of going broke that you accept. If you do not know your swings, choose a typical game. A live player can give money per hour or per session. Ladder says when to move up and down, and Mix plans for several stakes at once.',
      'Informe seu win rate ou ROI, o tamanho das oscilações e o risco de quebrar que você aceita. Se não souber suas oscilações, escolha um jogo típico. Quem joga ao vivo pode informar o ganho por hora ou por sessão. Escada diz quando subir e descer de limite, e Misto planeja vários limites ao mesmo tempo.',
    ],
    example: {
      text: [
        'You win 5 big blinds per 100 hands, with a standard deviation of 80. A 1% risk of ruin takes 29.5 buy-ins. With a fifth more for safety, keep 36 buy-ins.',
        'Você ganha 5 big blinds a cada 100 mãos, com desvio padrão de 80. Um risco de ruína de 1% exige 29,5 buy-ins. Com um quinto a mais de folga, mantenha 36 buy-ins.',
      ],
      to: { page: 'bankroll', mode: 'cash', inputs: { ...CASH_PLAYER, risk: '1%' } },
      figure: '36 buy-ins',
    },
    limits: [
      [
        'The risk is for playing one stake for ever, with your winnings left in.',
        'O risco supõe jogar o mesmo limite para sempre, sem sacar os ganhos.',
      ],
      [
        'The largest error is the rate itself: half the profit needs twice the bankroll. No bankroll is enough for a losing player.',
        'O maior erro está no próprio ganho: metade do lucro exige o dobro da banca. Nenhuma banca basta para quem perde.',
      ],
      STEADY_LIMIT,
    ],
  },
  variance: {
    answers: ['What can luck do to my results?', 'O que a sorte pode fazer com meus resultados?'],
    use: [
      'Describe your game and how long you will play. Each thin line is one possible future of the same player, and the band holds most of them. Red lines end in a loss.',
      'Descreva seu jogo e por quanto tempo vai jogar. Cada linha fina é um futuro possível do mesmo jogador, e a faixa contém a maioria deles. As linhas vermelhas terminam no prejuízo.',
    ],
    example: {
      text: [
        'A true winner of 5 big blinds per 100 hands plays 50,000 hands. There is still an 8.1% chance of ending with a loss.',
        'Quem de fato ganha 5 big blinds a cada 100 mãos joga 50.000 mãos. Ainda há 8,1% de chance de terminar no prejuízo.',
      ],
      to: { page: 'variance', mode: 'cash', inputs: { ...CASH_PLAYER, hands: '50000' } },
      figure: '8.1%',
    },
    limits: [
      STEADY_LIMIT,
      [
        'Tournaments are modelled without bounties or re-entries.',
        'Os torneios são modelados sem bounties nem reentradas.',
      ],
    ],
  },
  review: {
    answers: ['Where do I win and lose, and was it luck?', 'Onde eu ganho e perco, e foi sorte?'],
    use: [
      'Add the hand histories that your poker room saves, as files, folders or zips. They are kept, so add only what is new, or everything again: a hand counts once. Tap any figure to see the hands behind it, and a hand to replay it. Say you are all in with aces against kings for a pot of 100, and lose. On average you would take 82, so all-in EV counts 82 where your profit counts nothing: the gap between the two lines is luck. Mistakes judges every short-stack push, call and fold, by ICM once you give a tournament’s prizes.',
      'Adicione os históricos de mãos que a sua sala salva, em arquivos, pastas ou zips. Eles ficam guardados, então adicione só o que é novo, ou tudo de novo: cada mão conta uma vez. Toque em qualquer número para ver as mãos por trás dele, e em uma mão para revê-la. Digamos que você vai all-in de ases contra reis por um pote de 100, e perde. Em média você levaria 82, então o EV de all-in conta 82 onde o lucro não conta nada: a distância entre as duas linhas é sorte. Erros avalia cada push, call e fold com stack curto, por ICM quando você informa os prêmios do torneio.',
    ],
    limits: [
      [
        'A statistic needs chances. Five times in twenty is 25%, but the true rate could be anywhere from 11% to 47%, so read the interval before you call it a leak.',
        'Uma estatística precisa de chances. Cinco vezes em vinte dá 25%, mas a taxa real pode ir de 11% a 47%, então leia o intervalo antes de chamá-la de leak.',
      ],
      [
        'Only the cards dealt after an all-in are adjusted for. Coolers are luck too, and stay in both lines.',
        'Só as cartas dadas depois do all-in são ajustadas. Coolers também são sorte, e ficam nas duas linhas.',
      ],
      [
        'A hand whose money does not add up is left out, and listed under Imports.',
        'Uma mão cujos valores não fecham fica de fora, e é listada em Importações.',
      ],
      [
        'Your hands are only in this browser, and never leave the device. Back up from time to time; a backup also takes them to another device.',
        'Suas mãos ficam só neste navegador, e nunca saem do aparelho. Faça backup de tempos em tempos; ele também serve para levá-las a outro aparelho.',
      ],
    ],
  },
  results: {
    answers: [
      'Am I a winning player, and what stake can I afford?',
      'Sou um jogador vencedor, e que limite cabe na minha banca?',
    ],
    use: [
      'Add each session or tournament as you finish it. The form starts from your last one, so the cash-out is often all there is to type. Enter the money you started with as a deposit: deposits, withdrawals and rakeback change your bankroll, never your results. Tap an entry to edit or delete it. You can also import your own sheet, or an export of SharkScope or a tracker, as often as you like: only new rows are added. Say your record asks for 24 buy-ins and your bankroll is $900. A buy-in can then cost $37, so NL25 fits and NL50 does not.',
      'Adicione cada sessão ou torneio assim que terminar. O formulário parte da última, então muitas vezes basta digitar a saída. Lance como depósito o dinheiro com que você começou: depósitos, saques e rakeback mudam a sua banca, nunca os seus resultados. Toque em um lançamento para editá-lo ou excluí-lo. Você também pode importar a sua planilha, ou uma exportação do SharkScope ou de um tracker, quantas vezes quiser: só entram as linhas novas. Digamos que o seu histórico peça 24 buy-ins e a sua banca seja de $900. Um buy-in pode então custar $37: NL25 cabe, e NL50 não.',
    ],
    limits: [
      [
        'A short record says little. At 4 big blinds per 100 hands, give or take 10, your true rate may be anywhere from −6 to +14. And a rate tends to fall as stakes rise.',
        'Um histórico curto diz pouco. Com 4 big blinds a cada 100 mãos e margem de 10, seu ganho real pode estar entre −6 e +14. E o ganho tende a cair quando o limite sobe.',
      ],
      [
        'Before you import, read the warnings: they name each guess that changes money. A row whose date, amount, stakes, venue or game you change in the sheet counts as new, so remove the earlier import first.',
        'Antes de importar, leia os avisos: eles apontam cada suposição que muda valores. Uma linha cuja data, valor, limite, local ou jogo você mudar na planilha conta como nova; remova antes a importação anterior.',
      ],
      [
        'Currencies are kept apart unless you give a rate.',
        'As moedas ficam separadas, a menos que você informe o câmbio.',
      ],
      [
        'The log holds up to 200,000 entries. It stays in this browser and is sent nowhere, so clearing the browser’s data erases it: keep a backup.',
        'O registro guarda até 200.000 lançamentos. Ele fica neste navegador e não é enviado a ninguém; limpar os dados do navegador o apaga, então faça backup.',
      ],
    ],
  },
};
