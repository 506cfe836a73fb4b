import type { ReactElement } from 'react';
import type { Character } from '#core/character/schema.ts';
import { Card } from './card.tsx';

type Story = { title: string; text: string; isPrivate: boolean }[];

/** What the player has written. */
export function storyOf({ looks, background, notes, notesPrivate = false }: Character): Story {
  return Object.entries({ Looks: looks, Background: background, Notes: notes })
    .map(([title, text = '']) => ({ title, text: text.trim(), isPrivate: notesPrivate && title === 'Notes' }))
    .filter(({ text }) => text);
}

export function StorySection({ story }: { story: Story }): ReactElement {
  return (
    <div className="grid items-start gap-3 @4xl:auto-cols-fr @4xl:grid-flow-col">
      {story.map(({ title, text, isPrivate }) => (
        <Card
          key={title}
          title={title}
          note={isPrivate && 'Private'}
          className={isPrivate ? 'private print:hidden' : undefined}
        >
          <p className="max-w-prose leading-relaxed whitespace-pre-wrap">{text}</p>
        </Card>
      ))}
    </div>
  );
}
