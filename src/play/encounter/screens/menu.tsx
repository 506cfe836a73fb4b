import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';

interface MenuItem {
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
            (item, index) =>
              item && (
                <Button
                  key={index}
                  variant="ghost"
                  className="justify-start! max-sm:min-h-11"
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
