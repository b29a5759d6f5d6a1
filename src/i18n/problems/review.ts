import type { ReviewProblems } from '../../import/hands/problems.js';
import { quote, quoteSome, type Catalog } from '../catalog.js';
import { SITE_NAMES, SKIP_REASONS } from '../histories.js';
import type { Locale } from '../locale.js';
import { reviewCaveats } from './review-caveats.js';

const MOST_NAMES = 10;

const names = (all: string[]): string => quoteSome(all, MOST_NAMES);

function seated(players: string[], { say }: Locale): string {
  return say(`Most often seated: ${names(players)}.`, `Os mais frequentes: ${names(players)}.`);
}

export const reviewProblems: Catalog<ReviewProblems> = {
  ...reviewCaveats,
  'history-not-a-file': (d, { field }) => [
    `Each of ${field(d.field)} must be text, a Uint8Array, { name, bytes } or a File.`,
    `Cada item de ${field(d.field)} deve ser um texto, um Uint8Array, { name, bytes } ou um File.`,
  ],
  'zip-too-large': (d, { brief }) => [
    `"${d.file}" expands to more than its limit of ${brief(d.maxBytes / 1e6, 0)} MB. If it does hold hands, unpack it and give the folder.`,
    `"${d.file}" se expande para além do limite de ${brief(d.maxBytes / 1e6, 0)} MB. Se ele contém mesmo mãos, extraia e informe a pasta.`,
  ],
  'too-many-hands': (d, { number }) => [
    `The files hold more than ${number(d.maxHands)} hands. Review them in parts.`,
    `Os arquivos passam do limite de mãos, que é ${number(d.maxHands)}. Analise-os em partes.`,
  ],
  'too-many-files': (d, { number }) => [
    `There are more than ${number(d.maxFiles)} files. Give a smaller folder.`,
    `Há mais de ${number(d.maxFiles)} arquivos. Informe uma pasta menor.`,
  ],
  'encoding-unknown': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} cannot be read. Use a name such as utf-8, utf-16le, windows-1252 or windows-1251.`,
    `${field(d.field)}: não é possível ler ${quote(d.token)}. Use um nome como utf-8, utf-16le, windows-1252 ou windows-1251.`,
  ],
  'no-hands-found'({ first }, { say, list }) {
    const sites = list(Object.values(SITE_NAMES));
    const cause = first
      ? ` "${first.file}", ${say('line', 'linha')} ${first.line}: ${say(...SKIP_REASONS[first.reason])}.`
      : '';
    return say(
      `No hand could be read.${cause} Give whole hands, as the site saved them, from ${sites}.`,
      `Nenhuma mão pôde ser lida.${cause} Informe mãos inteiras, como o site as salvou, de ${sites}.`,
    );
  },
  'tournament-not-found': (d, { field }) => [
    `${field(d.field)}: the files have no tournament ${quote(d.token)}. They have: ${names(d.choices) || 'none'}.`,
    `${field(d.field)}: os arquivos não têm o torneio ${quote(d.token)}. Eles têm: ${names(d.choices) || 'nenhum'}.`,
  ],
  'bankroll-currency-unplayed': (d) => [
    `The bankroll is in ${quote(d.typed)}, but the hands are in ${names(d.currencies)}. Give it in the currency that you play in.`,
    `A banca está em ${quote(d.typed)}, mas as mãos estão em ${names(d.currencies)}. Informe-a na moeda em que você joga.`,
  ],
  'day-unreadable': (d, { field }) => [
    `${field(d.field)}: ${quote(d.token)} is not a date. Write the year first: 2026-04-03, or 2026-04 for a whole month.`,
    `${field(d.field)}: ${quote(d.token)} não é uma data. Escreva o ano primeiro: 2026-04-03, ou 2026-04 para um mês inteiro.`,
  ],
  'days-reversed': (d, { field }) => [
    `${field(d.field)} is before ${field('from')}.`,
    `${field(d.field)} vem antes de ${field('from')}.`,
  ],
  'filter-by-suit': (d, { field }) => [
    `${field(d.field)} chooses starting hands whatever their suits. Write ${d.hand}.`,
    `${field(d.field)} escolhe mãos iniciais sem olhar os naipes. Escreva ${d.hand}.`,
  ],
  'filter-keeps-nothing': () => [
    'None of your hands passes these filters.',
    'Nenhuma das suas mãos passa por estes filtros.',
  ],
  'filter-spares-prizes': () => [
    'A position or a starting hand narrows the hands of a tournament, and not its prize: profit and ROI are for whole tournaments.',
    'Posição e mão inicial restringem as mãos de um torneio, e não o prêmio: lucro e ROI são dos torneios inteiros.',
  ],
  'backup-damaged': (d) => [
    `"${d.file}" is damaged, or is not a backup made by Ficha. Try another copy. Unpacked, its "hands" folder can still be read as hand histories.`,
    `"${d.file}" está danificado, ou não é um backup feito pelo Ficha. Tente outra cópia. Extraída, a pasta "hands" dele ainda pode ser lida como históricos de mãos.`,
  ],
  'backup-as-hands': () => [
    'That is a backup, and only its hands were added. Restore it to get its sessions and prizes too.',
    'Isso é um backup, e só as mãos dele foram adicionadas. Restaure-o para ter também as sessões e os prêmios.',
  ],
  'backup-without-hands': () => [
    'That backup holds no hands. Restore it in the app, or give its sessions.csv to "ficha results".',
    'Esse backup não tem mãos. Restaure-o no app, ou passe o sessions.csv dele para "ficha results".',
  ],
  'backup-prizes-unused': (d, { field }) => [
    `This backup has prizes that the app judges decisions by. To judge them here, give ${field(d.field)}.`,
    `Este backup tem prêmios pelos quais o app avalia decisões. Para avaliá-las aqui, informe ${field(d.field)}.`,
  ],
  'backup-newer': (d) => [
    `"${d.file}" is a backup from a newer version of Ficha. Update Ficha to read it.`,
    `"${d.file}" é um backup de uma versão mais nova do Ficha. Atualize o Ficha para lê-lo.`,
  ],
  'hands-skipped': (d, { say, number }) =>
    say(
      `Hands or files skipped, and not in these figures: ${number(d.count)}.`,
      `Mãos ou arquivos que ficaram fora destes números: ${number(d.count)}.`,
    ) +
    (d.listed < d.count
      ? say(
          ` The first ${number(d.listed)} are listed.`,
          ` A lista traz os ${number(d.listed)} primeiros.`,
        )
      : ''),
  'histories-misdecoded'(d, { say, number, field }) {
    const more =
      d.count > 1
        ? say(` (and ${number(d.count - 1)} more)`, ` (e mais ${number(d.count - 1)})`)
        : '';
    return say(
      `"${d.file}"${more} is in another encoding. Its hands were read, but names and currency signs may be wrong. Try ${field('encoding')} windows-1252.`,
      `"${d.file}"${more} está em outra codificação. As mãos foram lidas, mas nomes e símbolos de moeda podem estar errados. Tente ${field('encoding')} windows-1252.`,
    );
  },
  'hero-unknown': (d, locale) =>
    locale.say(
      `Hands that do not say who you are, and so add nothing to your figures: ${locale.number(d.count)}. Give your name with ${locale.field('hero')}. `,
      `Mãos que não dizem quem é você, e por isso não entram nos seus números: ${locale.number(d.count)}. Informe seu nome com ${locale.field('hero')}. `,
    ) + seated(d.players, locale),
  'hero-not-seated': (d, locale) =>
    locale.say(
      `Hands without ${names(d.names)}, which add nothing to your figures: ${locale.number(d.count)}. Check ${locale.field('hero')}, which takes a name for each site. `,
      `Mãos sem ${names(d.names)}, que não entram nos seus números: ${locale.number(d.count)}. Confira ${locale.field('hero')}, que aceita um nome para cada site. `,
    ) + seated(d.players, locale),
  'heroes-mixed': (d, { field }) => [
    `The files are from several players on one site, all counted as you: ${names(d.players)}. Choose with ${field('hero')}.`,
    `Os arquivos são de vários jogadores de um mesmo site, todos contados como você: ${names(d.players)}. Escolha com ${field('hero')}.`,
  ],
  'all-in-cards-unknown': (d, { number }) => [
    `All-ins with a hand not shown, which count at their real result: ${number(d.count)}.`,
    `All-ins com uma mão não mostrada, que contam pelo resultado real: ${number(d.count)}.`,
  ],
  'all-ins-trimmed': (d, { number }) => [
    `All ${number(d.count)} all-ins are in the figures, but only the ${number(d.listed)} largest are listed.`,
    `Todos os ${number(d.count)} all-ins entram nos números, mas só os ${number(d.listed)} maiores são listados.`,
  ],
  'tournament-results-unknown': (d, { number }) => [
    `Tournaments left out of profit and ROI, since the files lack their cost or prize: ${number(d.count)}. Add their summary files.`,
    `Torneios fora do lucro e do ROI, pois faltam nos arquivos o custo ou o prêmio: ${number(d.count)}. Inclua os arquivos de resumo deles.`,
  ],
  'field-assumed': (d, { number, field }) => [
    `Spots in which the table was taken for all that was left of the tournament: ${number(d.count)}. If other tables were playing, give ${field('playersLeft')} and ${field('averageStack')}.`,
    `Situações em que a mesa foi tomada como tudo o que restava do torneio: ${number(d.count)}. Se havia outras mesas, informe ${field('playersLeft')} e ${field('averageStack')}.`,
  ],
  'field-needed': (d, { number, field }) => [
    `Spots not judged, since other tables were still playing: ${number(d.count)}. To judge one, give its hand alone, with ${field('playersLeft')} and ${field('averageStack')}.`,
    `Situações não avaliadas, pois havia outras mesas em jogo: ${number(d.count)}. Para avaliar uma, informe só aquela mão, com ${field('playersLeft')} e ${field('averageStack')}.`,
  ],
  'field-shared': (d, { number }) => [
    `One field was used for ${number(d.count)} spots, though it changes as players bust. Give only the hands from about that time.`,
    `Um mesmo field foi usado em ${number(d.count)} situações, mas ele muda a cada eliminação. Informe só as mãos daquele momento.`,
  ],
  'field-unused': () => [
    'The other tables that you gave were not used: the hands show that this table was all that was left.',
    'As outras mesas informadas não foram usadas: as mãos mostram que só restava esta mesa.',
  ],
  'bounties-not-counted': (d, { field }) =>
    d.shown
      ? [
          `The bounties were left out of the push/fold figures. To count them, give the prizes in money and ${field('progressive')}: usually 50%, or 0% in a plain knockout.`,
          `Os bounties ficaram fora das contas de push/fold. Para contá-los, informe os prêmios em dinheiro e ${field('progressive')}: em geral 50%, ou 0% em um knockout simples.`,
        ]
      : [
          `These hands show no bounties, so ${field('progressive')} was not used.`,
          `Estas mãos não mostram bounties, então ${field('progressive')} não foi usado.`,
        ],
  'spots-deep': (d, { number }) => [
    `Spots in which other players had deep stacks, so that push or fold is only a rough model of their play: ${number(d.count)}. They are marked *.`,
    `Situações em que outros jogadores tinham stacks profundos, e push/fold é só um modelo aproximado do jogo deles: ${number(d.count)}. Elas levam um *.`,
  ],
  'spots-unsolved': (d, { number }) => [
    `Spots not judged, since too many were all in, the field did not fit the table or the solver did not settle: ${number(d.count)}.`,
    `Situações não avaliadas, por haver all-ins demais, um field que não combina com a mesa ou um solver que não convergiu: ${number(d.count)}.`,
  ],
  'prizes-shared': (d, { number, field }) => [
    `The same prizes were used for ${number(d.count)} tournaments. To keep to one, give ${field('tournament')}.`,
    `Os mesmos prêmios foram usados em ${number(d.count)} torneios. Para ficar com um só, informe ${field('tournament')}.`,
  ],
  'spots-none': (d, { brief, field }) => [
    `No tournament hand has you push, call an all-in or fold with ${brief(d.maxStack)} big blinds or fewer in no-limit Hold'em, so the prizes were not used. ${field('maxStack')} raises that limit.`,
    `Em nenhuma mão de torneio de Hold'em no-limit você dá all-in, paga um all-in ou folda com até ${brief(d.maxStack)} big blinds, então os prêmios não foram usados. ${field('maxStack')} aumenta esse limite.`,
  ],
  'spots-trimmed': (d, { number, field }) => [
    `Only the latest ${number(d.solved)} of ${number(d.count)} push/fold spots were solved. ${field('maxSpots')} raises that limit.`,
    `Só as ${number(d.solved)} últimas de ${number(d.count)} situações de push/fold foram resolvidas. ${field('maxSpots')} aumenta esse limite.`,
  ],
};
