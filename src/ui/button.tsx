import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';

const VARIANTS = {
  primary: 'border-transparent bg-accent font-semibold text-on-accent hover:bg-accent/90',
  outline: 'border-line-strong/60 font-medium text-ink hover:border-line-strong hover:bg-raised',
  ghost: 'border-transparent font-medium text-muted hover:bg-raised hover:text-ink',
  danger: 'border-bad/60 font-medium text-bad hover:border-bad hover:bg-bad-soft',
};

const SIZES = {
  sm: { text: 'min-h-9 gap-1.5 px-2.5 text-[0.8125rem] sm:min-h-7', square: 'size-9 sm:size-7' },
  md: { text: 'min-h-10 gap-2 px-3.5 text-sm sm:min-h-9', square: 'size-10 sm:size-9' },
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** For a glyph with no text. */
  square?: boolean;
}

/** A button's look, for a link or a file input's label. */
export function buttonClass({ variant = 'outline', size = 'md', square = false }: Look = {}): string {
  return classes(
    'inline-flex shrink-0 cursor-pointer items-center justify-center rounded-lg border whitespace-nowrap transition-colors',
    'disabled:cursor-not-allowed disabled:opacity-50 aria-disabled:cursor-not-allowed aria-disabled:opacity-50',
    'has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-accent',
    '[&>svg]:size-4 [&>svg]:shrink-0',
    VARIANTS[variant],
    SIZES[size][square ? 'square' : 'text'],
  );
}

export type ButtonProps = ComponentProps<'button'> & Look;

export function Button({ variant, size, square, className, ...rest }: ButtonProps): ReactElement {
  return <button type="button" className={classes(buttonClass({ variant, size, square }), className)} {...rest} />;
}
