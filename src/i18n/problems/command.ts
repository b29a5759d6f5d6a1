import type { CommandProblems } from '../../base/command-problems.js';
import { quote, type Catalog } from '../catalog.js';

export const commandProblems: Catalog<CommandProblems> = {
  'command-unknown': (d) => [
    `There is no command ${quote(d.token)}. Choose from: ${d.choices.join(', ')}.`,
    `Não existe o comando ${quote(d.token)}. Escolha entre: ${d.choices.join(', ')}.`,
  ],
  'flag-unknown': (d, { say }) =>
    say(`There is no option ${quote(d.token)}. `, `Não existe a opção ${quote(d.token)}. `) +
    (d.nearest
      ? say(`Did you mean --${d.nearest}?`, `Você quis dizer --${d.nearest}?`)
      : say(`See: ficha ${d.command} --help`, `Veja: ficha ${d.command} --help`)),
  'flag-repeated': (d) => [
    `${d.token} was given twice. Keep only one.`,
    `${d.token} aparece duas vezes. Deixe só uma.`,
  ],
  'flag-value-missing': (d) => [
    `${d.token} needs a value after it.`,
    `${d.token} precisa de um valor em seguida.`,
  ],
  'argument-unexpected': (d) => [
    `${quote(d.token)} belongs to no option. Put quotes around a value with spaces, or see: ficha ${d.command} --help`,
    `${quote(d.token)} não pertence a nenhuma opção. Use aspas em valores com espaço, ou veja: ficha ${d.command} --help`,
  ],
  'actions-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a line and its choices. Write "F R2=F,C,A", in quotes, or =F,R2,A for the first decision.`,
    `${field(d.field)}: ${quote(d.token)} não é uma linha com suas opções. Escreva "F R2=F,C,A", entre aspas, ou =F,R2,A para a primeira decisão.`,
  ],
  'line-lock-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a line, an action and its range. Write "F R2:A=TT+,AK", in quotes, or A=22+ for the first decision.`,
    `${field(d.field)}: ${quote(d.token)} não é uma linha com uma ação e seu range. Escreva "F R2:A=TT+,AK", entre aspas, ou A=22+ para a primeira decisão.`,
  ],
  'hand-class-needed': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is more than one hand. Write one, such as KQs, KQo, 77 or KhQh.`,
    `${field(d.field)}: ${quote(d.token)} é mais de uma mão. Escreva uma só, como KQs, KQo, 77 ou KhQh.`,
  ],
  'output-unwritable': (d) =>
    d.reason === 'ENOSPC'
      ? [
          'The answer could not be written: the disk is full.',
          'Não foi possível gravar a resposta: o disco está cheio.',
        ]
      : [
          `The answer could not be written (${d.reason}).`,
          `Não foi possível gravar a resposta (${d.reason}).`,
        ],
  'port-unavailable': (d, { field }) => [
    `Port ${d.port} is ${d.reason === 'EADDRINUSE' ? 'in use, perhaps by Ficha' : `not allowed (${d.reason})`}. Choose another with ${field(d.field)}.`,
    `A porta ${d.port} ${d.reason === 'EADDRINUSE' ? 'está em uso, talvez pelo Ficha' : `não é permitida (${d.reason})`}. Escolha outra com ${field(d.field)}.`,
  ],
};
