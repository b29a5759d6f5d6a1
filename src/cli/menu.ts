// The commands as the main help lists them.
import type { CalculatorName } from '../calculators/registry.js';
import type { Phrase } from '../i18n/locale.js';

export type CommandName = CalculatorName | 'serve';

export const MENU: { title: Phrase; summaries: Partial<Record<CommandName, Phrase>> }[] = [
  {
    title: ['Hands', 'Mãos'],
    summaries: {
      equity: [
        'how much of the pot each hand or range wins',
        'quanto do pote cada mão ou range ganha',
      ],
      outs: ['the chance of hitting a draw', 'a chance de acertar um draw'],
      'pot-odds': ['the equity that a call needs', 'a equity de que um call precisa'],
      bet: [
        'what a bluff needs, and what a bet is worth',
        'do que um blefe precisa e quanto vale uma aposta',
      ],
      rank: ['the best five cards, and their name', 'as cinco melhores cartas e o nome do jogo'],
      range: [
        'what is in a range, and how it hits a board',
        'o que há em um range e como ele acerta a mesa',
      ],
      'range presets': [
        'ready-made ranges by position and stack',
        'ranges prontos por posição e stack',
      ],
      tables: ['the tables to memorise', 'as tabelas para decorar'],
    },
  },
  {
    title: ['Tournaments', 'Torneios'],
    summaries: {
      icm: ['what each stack is worth in prize money', 'quanto cada stack vale em prêmios'],
      deal: ['ways to share the prizes that are left', 'formas de dividir os prêmios que restam'],
      prizes: [
        'read a table of prizes, or make a typical one',
        'lê uma tabela de prêmios, ou gera uma típica',
      ],
    },
  },
  {
    title: ['Decisions before the flop', 'Decisões antes do flop'],
    summaries: {
      call: ['call or fold against an all-in', 'call ou fold diante de um all-in'],
      pushfold: [
        'the hands to push and call with, at any table',
        'as mãos para dar push e pagar, em qualquer mesa',
      ],
      'pushfold chart': [
        'heads-up push/fold at every stack depth',
        'push/fold heads-up para cada tamanho de stack',
      ],
      preflop: [
        'what each hand does, with limps, raises and all-ins',
        'o que cada mão faz, com limps, raises e all-ins',
      ],
      bubble: [
        'bubble factors: who can put pressure on whom',
        'bubble factors: quem pode pressionar quem',
      ],
    },
  },
  {
    title: ['Money', 'Dinheiro'],
    summaries: {
      'bankroll cash': ['the bankroll that a cash game needs', 'a banca que um cash game exige'],
      'bankroll tournament': [
        'the bankroll that a tournament needs',
        'a banca que um torneio exige',
      ],
      'bankroll ladder': ['when to move up and down in stakes', 'quando subir e descer de limite'],
      'bankroll mix': ['one bankroll for several stakes', 'uma banca para vários limites'],
      'variance cash': [
        'the swings of a stretch of cash play',
        'as oscilações de um período de cash',
      ],
      'variance tournament': [
        'the swings of a run of tournaments',
        'as oscilações de uma série de torneios',
      ],
    },
  },
  {
    title: ['Your own play', 'Seu próprio jogo'],
    summaries: {
      results: [
        'win rate, ROI and bankroll from a file of your results',
        'win rate, ROI e banca a partir da sua planilha de resultados',
      ],
      review: [
        'win rate, luck and mistakes from your hand histories',
        'win rate, sorte e erros a partir dos seus históricos de mãos',
      ],
    },
  },
  {
    title: ['Web app', 'App web'],
    summaries: {
      serve: ['every calculator, in your browser', 'todas as calculadoras, no seu navegador'],
    },
  },
];
