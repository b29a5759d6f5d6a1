import type { InputProblems, ValueType } from '../../base/problems.js';
import { quote, type Catalog } from '../catalog.js';
import type { Phrase } from '../locale.js';

const VALUE_TYPES: Record<ValueType, Phrase> = {
  number: ['a finite number', 'um número finito'],
  'whole-number': ['a whole number', 'um número inteiro'],
  text: ['text', 'um texto'],
  list: ['a list', 'uma lista'],
  boolean: ['true or false', 'true ou false'],
  object: ['an object', 'um objeto'],
  function: ['a function', 'uma função'],
  signal: ['an AbortSignal', 'um AbortSignal'],
};

const FILE_FAULTS: Record<string, Phrase | undefined> = {
  ENOENT: ['there is no such file', 'o arquivo não existe'],
  EISDIR: ['it is a folder', 'é uma pasta'],
  EACCES: ['you may not read it', 'você não tem permissão de leitura'],
};

export const inputProblems: Catalog<InputProblems> = {
  'option-missing': (d, { field }) => [
    `${field(d.field)} is missing. Give it a value.`,
    `Falta ${field(d.field)}. Informe um valor.`,
  ],
  'option-unknown': (d) => [
    `There is no option ${quote(d.field)}. The options are: ${d.choices.join(', ')}.`,
    `Não existe a opção ${quote(d.field)}. As opções são: ${d.choices.join(', ')}.`,
  ],
  'options-conflict': (d, { field }) => [
    `${field(d.field)} and ${field(d.other)} do not go together. Give only one of them.`,
    `${field(d.field)} e ${field(d.other)} não combinam. Informe só um dos dois.`,
  ],
  'option-needs': (d, { field }) => [
    `${field(d.field)} needs ${field(d.other)} too. Add it, or leave ${field(d.field)} out.`,
    `${field(d.field)} precisa também de ${field(d.other)}. Informe-o, ou retire ${field(d.field)}.`,
  ],
  'wrong-type': (d, { field }) => [
    `${field(d.field)} must be ${VALUE_TYPES[d.expected][0]}, not ${quote(d.token)}.`,
    `${field(d.field)} deve ser ${VALUE_TYPES[d.expected][1]}, e não ${quote(d.token)}.`,
  ],
  'not-a-choice': (d, { field }) => [
    `${field(d.field)} cannot be ${quote(d.token)}. Choose from: ${d.choices.join(', ')}.`,
    `${field(d.field)} não pode ser ${quote(d.token)}. Escolha entre: ${d.choices.join(', ')}.`,
  ],
  'out-of-range': (d, { say, field, brief, list }) => {
    const show = (value: number): string =>
      d.percent
        ? `${brief(value * 100, 8)}%`
        : value && Math.abs(value) < 1e-8
          ? `${value}`
          : brief(value, 8);
    const limit = (value: number | undefined, words: string): string[] =>
      value === undefined ? [] : [`${words} ${show(value)}`];
    const limits = list([
      ...limit(d.min, say('at least', 'no mínimo')),
      ...limit(d.above, say('more than', 'maior que')),
      ...limit(d.max, say('at most', 'no máximo')),
      ...limit(d.below, say('less than', 'menor que')),
    ]);
    return [
      `${field(d.field)} must be ${limits}, not ${show(d.value)}.`,
      `${field(d.field)} deve ser ${limits}, e não ${show(d.value)}.`,
    ];
  },
  'number-unreadable': (d, { field }) =>
    d.token === ''
      ? [
          `${field(d.field)}: an amount is empty. Fill it in, or remove it.`,
          `${field(d.field)}: há um valor em branco. Preencha-o ou remova-o.`,
        ]
      : [
          `${field(d.field)}: ${quote(d.token)} is not a number. Write it like 1500 or 2.5.`,
          `${field(d.field)}: ${quote(d.token)} não é um número. Escreva como 1500 ou 2,5.`,
        ],
  'number-ambiguous': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} could be ${d.readings.join(' or ')}. Write it in full.`,
    `${field(d.field)}: ${quote(d.token)} pode ser ${d.readings.join(' ou ')}. Escreva o número inteiro.`,
  ],
  'unit-unexpected': (d, { field }) =>
    d.mixed
      ? [
          `${field(d.field)}: ${quote(d.token)} is in bb, and another amount is not. Give all of them in bb, or none.`,
          `${field(d.field)}: ${quote(d.token)} está em bb, e outro valor não. Informe todos em bb, ou nenhum.`,
        ]
      : [
          `${field(d.field)} is not given in ${d.unit}: ${quote(d.token)}. Write the amount itself.`,
          `${field(d.field)} não é informado em ${d.unit}: ${quote(d.token)}. Escreva o próprio valor.`,
        ],
  'money-unexpected': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is money, and this is counted in big blinds or buy-ins. Divide it by the big blind, or by the buy-in.`,
    `${field(d.field)}: ${quote(d.token)} é dinheiro, e aqui a conta é em big blinds ou buy-ins. Divida pelo big blind, ou pelo buy-in.`,
  ],
  'percent-sign-missing': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} could be a percentage or a fraction. Write ${d.token}%, or a fraction below 1 such as 0.15.`,
    `${field(d.field)}: ${quote(d.token)} pode ser porcentagem ou fração. Escreva ${d.token}%, ou uma fração menor que 1, como 0,15.`,
  ],
  'list-ambiguous': (d, { field }) => [
    `${field(d.field)}: in ${quote(d.token)} it is unclear where each number ends. Put semicolons between them, like "5,000; 3,000".`,
    `${field(d.field)}: em ${quote(d.token)} não fica claro onde cada número termina. Separe-os com ponto e vírgula, como "5.000; 3.000".`,
  ],
  'one-or-each': (d, { say, field, list, brief }) => {
    const [one, each] = [brief(d.one, 8), list(d.each.map((amount) => brief(amount, 8)))];
    const readings = [
      say(`${one} for every seat`, `${one} para todos os assentos`),
      say(`${each}, one for each seat`, `${each}, um por assento`),
    ];
    const [taken, other] = d.split ? readings.toReversed() : readings;
    return [
      `${field(d.field)}: ${quote(d.token)} was read as ${taken}, and could also be ${other}. Put semicolons between the seats' amounts, or write one amount with no comma.`,
      `${field(d.field)}: ${quote(d.token)} foi lido como ${taken}, e também pode ser ${other}. Separe os valores dos assentos com ponto e vírgula, ou escreva um só valor sem vírgula.`,
    ];
  },
  'currencies-mixed': (d, { field, list }) => [
    `${field(d.field)} mixes ${list(d.currencies)}. Nothing was converted: the amounts count as one currency.`,
    `${field(d.field)} mistura ${list(d.currencies)}. Nada foi convertido: os valores contam como uma só moeda.`,
  ],
  'file-unreadable': (d, { say }) => {
    const reason = say(...(FILE_FAULTS[d.reason] ?? [d.reason, d.reason]));
    return [
      `Cannot read "${d.file}": ${reason}. Check the path.`,
      `Não foi possível ler "${d.file}": ${reason}. Confira o caminho.`,
    ];
  },
  'file-too-large': (d, { brief }) => [
    `"${d.file}" is over the limit of ${brief(d.maxBytes / 1e6)} MB. Split it, or export less.`,
    `"${d.file}" passa do limite de ${brief(d.maxBytes / 1e6)} MB. Divida o arquivo ou exporte menos dados.`,
  ],
};
