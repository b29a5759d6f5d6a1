import type { StoreProblems } from '../../review/problems.js';
import type { Catalog } from '../catalog.js';

export const storeProblems: Catalog<StoreProblems> = {
  'store-full': () => [
    'This device has no room for more, so nothing was changed. Free some space, or back up and remove an old import.',
    'Não há mais espaço neste aparelho, então nada foi alterado. Libere espaço, ou faça um backup e remova uma importação antiga.',
  ],
  'store-newer': () => [
    'Your record was saved by a newer version of Ficha. Close every tab of Ficha and open it again.',
    'Seu histórico foi salvo por uma versão mais nova do Ficha. Feche todas as abas do Ficha e abra-o de novo.',
  ],
  'store-limit': (d, { number }) => [
    `The app keeps up to ${number(d.maxHands)} hands, so nothing was added. Back up, then remove an old import.`,
    `O limite de mãos guardadas no app é ${number(d.maxHands)}, então nada foi adicionado. Faça um backup e remova uma importação antiga.`,
  ],
  'import-gone': () => [
    'That import has been erased. Add its files again.',
    'Essa importação já foi apagada. Adicione os arquivos dela de novo.',
  ],
  'hand-not-stored': () => [
    'That hand is not on this device. A link does not carry hands: add its file first.',
    'Essa mão não está neste aparelho. Um link não leva as mãos: adicione o arquivo dela antes.',
  ],
  'store-blocked': () => [
    'The browser does not let Ficha keep data here. Allow site data, or leave private browsing, and reload.',
    'O navegador não deixa o Ficha guardar dados aqui. Permita dados de sites, ou saia da navegação privada, e recarregue.',
  ],
};
