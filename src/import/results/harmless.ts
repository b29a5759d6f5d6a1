// The headers of columns that cannot change a profit. Every word of a header must be known, so
// that "Table" is harmless and "Table charge" is not.
import { findMarkOfMoney, fold } from './cells.js';
import { wordList } from './labels.js';

const anyOf = (words: string): RegExp => new RegExp(wordList(words), 'g');

/** What may be written as money, and is still no part of a row's result. */
const OTHER_MONEY = anyOf(`(?:running|cumulative|cum)(?: (?:total|profit|net|p l|results?))?,
  (?:(?:lucro|resultado|total) )?acum(?:ulado)?, (?:profit|net|total) (?:so far|to date), ytd,
  bankroll, banca, balance, saldo, prize ?pool, premiacao garantida, guarantee[d]?, gtd, garantido,
  (?:(?:profit|net|lucro|ganho) )?(?:per|por) (?:hour|hora), (?:profit|net|lucro) (?:h|hr|hour|hora),
  hourly, (?:avg|average)(?: buy ?in)?, buy ?in medio, abi, media, ev, goal, meta, stop loss,
  (?:exchange|win) ?rate, (?:taxa de )?cambio, cotacao, fx, stakes?, (?:small |big )?blinds?, sb,
  antes?, straddle, limite?s?, tournament, tourney, torneio, evento?, mtt, game, jogo, name, nome,
  notes?, notas?, obs, observac(?:ao|oes), comments?, comentarios?, description, descricao, memo,
  remarks?, details, detalhes, anotac(?:ao|oes), tags?`);

/** What counts or measures something else. With a currency, it is money after all. */
const MEASURES = anyOf(`place[d]?, pos, position, posicao, finish(?:ed|ing)?, rank(?:ing)?, lugar,
  colocacao, classificacao, field, entrants, runners, players?, jogador(?:es)?, participantes,
  inscritos, (?:places|lugares) (?:paid|pagos), itm, roi, ft, id, ref, code, codigo, index, row,
  session, sessao, dat[ae], day, dia, week(?:day)?, semana, month, mes, year, ano, quarter, season,
  temporada, etapa, time, hours?, horas?, hrs?, h, horario, min(?:s|utes|utos)?, duration, duracao,
  tempo, length, start(?:ed)?, end(?:ed)?, inicio, fim, termino, breaks?, pausas?, hands, maos,
  tables?, mesas?, seats?, assento, max, level, nivel, (?:starting )?stack, points, pontos, pts,
  (?:(?:result|resultado|profit|lucro|net) )?bbs?(?: won)?, vpip, pfr, wtsd, mood, humor, rating,
  focus, foco, tilt, sleep, sono, site, room, sala, network, rede, venue, location, local, casino,
  clube?, city, cidade, type, tipo, format, formato, speed, velocidade, structure, estrutura`);

const FILLER = anyOf(`of, the, in, per, de, d[oa]s?, em, por, no?, nr, num, number, numero, qtde?,
  total, size, tamanho, final, inicial, atual, current, played, jogad[oa]s, after, before, \\d+`);

/** `inMoney` says that the column's cells have a currency. */
export function isHarmless(header: string, inMoney: boolean): boolean {
  const mark = findMarkOfMoney(header);
  const words = fold(
    (mark ? header.replace(mark, ' ') : header).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '),
  )
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  if (mark && /^(?:h|hr|hour|hora)$/.test(words) && header.includes('/')) return true;
  const rest = words.replace(OTHER_MONEY, '');
  const unknown = rest.replace(MEASURES, '');
  const isKnown = rest !== words || (unknown !== rest && !inMoney && !mark);
  return isKnown && unknown.replace(FILLER, '').trim() === '';
}
