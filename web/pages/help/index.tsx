import type { ReactElement } from 'react';
import type { Phrase } from '../../../src/i18n/locale.js';
import { formatAddress } from '../../app/address.js';
import { useLocale } from '../../app/language.js';
import { titleOf } from '../../app/titles.js';
import { PageHead } from '../../page/PageHead.js';
import { PageLink } from '../../page/Working.js';
import { RankLadder } from '../../poker/RankLadder.js';
import { GLOSSARY } from './glossary.js';
import { GUIDES, type Guide } from './guides.js';
import type { Topic } from './topic.js';
import { TOPICS } from './topics.js';
import './help.css';

const GLOSSARY_TITLE: Phrase = ['Glossary', 'Glossário'];
const RANKS_TITLE: Phrase = ['What beats what', 'O que ganha de quê'];

const HABITS: Phrase[] = [
  [
    'Type numbers as you say them: 48.000 and 48,000 are both 48 thousand, and 4,2M, 850k and R$ 1.234,50 all work.',
    'Digite os números como você fala: 48.000 e 48,000 são 48 mil, e 4,2M, 850k, 1,5 mil e R$ 1.234,50 também valem.',
  ],
  [
    'Every change can be undone, with the arrow at the top or Ctrl+Z.',
    'Toda mudança pode ser desfeita, com a seta do topo ou Ctrl+Z.',
  ],
  [
    'A link holds the whole question, so you can send it or keep it.',
    'O link guarda a pergunta inteira, para você enviar ou salvar.',
  ],
  [
    'After one visit, the app works offline. Add it to your home screen.',
    'Depois de uma visita, o app funciona sem internet. Adicione-o à tela inicial.',
  ],
  [
    'Ficha is for study and review. Rule 5 of the 2024 TDA rules bars strategy tools at the table.',
    'O Ficha serve para estudo e revisão. A regra 5 da TDA (2024) proíbe ferramentas de estratégia na mesa.',
  ],
];

function Points({ points }: { points: Phrase[] }): ReactElement {
  const { say } = useLocale();
  return (
    <ul>
      {points.map((point) => (
        <li key={point[0]}>{say(...point)}</li>
      ))}
    </ul>
  );
}

function Contents(): ReactElement {
  const { say } = useLocale();
  const entries: [string, Phrase, Phrase][] = [
    [
      'glossary',
      GLOSSARY_TITLE,
      ['The words that these pages use.', 'As palavras que estas páginas usam.'],
    ],
    ['ranks', RANKS_TITLE, ['The poker hands, in cards.', 'Os jogos do poker, em cartas.']],
    ...[...TOPICS].map(([page, { answers }]): [string, Phrase, Phrase] => [
      page,
      titleOf(page),
      answers,
    ]),
    ...[...GUIDES].map(([name, { title, topic }]): [string, Phrase, Phrase] => [
      name,
      title,
      topic.answers,
    ]),
  ];
  return (
    <>
      <div className="help-contents">
        {entries.map(([topic, title, about]) => (
          <a key={topic} className="card" href={formatAddress({ page: 'help', mode: topic })}>
            <strong>{say(...title)}</strong>
            <span className="muted">{say(...about)}</span>
          </a>
        ))}
      </div>
      <section className="card help stack">
        <h2>{say('On every page', 'Em todas as páginas')}</h2>
        <Points points={HABITS} />
      </section>
    </>
  );
}

function TopicText({
  page,
  title = titleOf(page),
  topic: { answers, use, example, limits },
}: {
  page: string;
  title?: Phrase;
  topic: Topic;
}): ReactElement {
  const { say } = useLocale();
  return (
    <>
      <h2>{`${say(...title)}: ${say(...answers)}`}</h2>
      <p>{say(...use)}</p>
      {example && (
        <>
          <h3>{say('An example', 'Um exemplo')}</h3>
          <p>{say(...example.text)}</p>
        </>
      )}
      <div>
        <PageLink
          label={example ? say('Open this example', 'Abrir este exemplo') : say(...titleOf(page))}
          to={example?.to ?? { page }}
        />
      </div>
      <h3>{say('Limits', 'Limites')}</h3>
      <Points points={limits} />
    </>
  );
}

function Glossary(): ReactElement {
  const { say, language } = useLocale();
  const entries = GLOSSARY.map(([term, meaning]) => [say(...term), say(...meaning)]);
  return (
    <>
      <h2>{say(...GLOSSARY_TITLE)}</h2>
      <dl>
        {entries
          .sort(([a], [b]) => a.localeCompare(b, language))
          .map(([term, meaning]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}

function GuideText({ notation, ...guide }: Guide): ReactElement {
  const { say } = useLocale();
  return (
    <>
      <TopicText {...guide} />
      {notation && (
        <>
          <h3>{say('If you would rather type', 'Se você preferir digitar')}</h3>
          <dl>
            {notation.map(([text, meaning]) => (
              <div key={text}>
                <dt>{text}</dt>
                <dd>{say(...meaning)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </>
  );
}

export function Page({ topic: name = '' }: { topic?: string }): ReactElement {
  const { say } = useLocale();
  const topic = TOPICS.get(name);
  const guide = GUIDES.get(name);
  const ranks = (name === 'ranks' || name === 'rank') && (
    <>
      <h2>{say(...RANKS_TITLE)}</h2>
      <RankLadder />
    </>
  );
  const isContents = !topic && !guide && !ranks && name !== 'glossary';
  return (
    <>
      <PageHead>
        {!isContents && (
          <a className="button" href="#/help">
            {say('All topics', 'Todos os temas')}
          </a>
        )}
      </PageHead>
      {isContents ? (
        <Contents />
      ) : (
        <article className="card help stack">
          {topic && <TopicText page={name} topic={topic} />}
          {ranks}
          {name === 'glossary' && <Glossary />}
          {guide && <GuideText {...guide} />}
        </article>
      )}
    </>
  );
}
