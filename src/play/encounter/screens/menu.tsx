import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';

export interface MenuItem {
  label: string;
  Glyph: LucideIcon;
  act: () => void;
}

/** The rarer things to do with `name`. */
export function MoreMenu({ name, items }: { name: string; items: (MenuItem | false | undefined)[] }): ReactElement {
  return (
    <Popover
      label={name}
      aria-label={`More for ${name}`}
      title="More"
      align="end"
      className={`${buttonClass({ variant: 'ghost', square: true })} relative`}
      content={(close) => (
        <div className="grid">
          {items.map(
            (item) =>
              item && (
                <Button
                  key={item.label}
                  variant="ghost"
                  className="justify-start!"
                  onClick={() => {
                    close();
                    item.act();
                  }}
                >
                  <item.Glyph /> {item.label}
                </Button>
              ),
          )}
        </div>
      )}
    >
      <Ellipsis />
    </Popover>
  );
}
