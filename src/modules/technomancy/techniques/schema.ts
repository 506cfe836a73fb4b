import { z } from 'zod';
import { line, list, number } from '../../../character/parts.ts';

const learnt = z.looseObject({
  id: line,
  /** 1 when left out. */
  level: number.optional(),
  /** Of level IV. */
  branches: list(line),
  mutations: list(line),
  feats: list(line),
});

export const techniqueData = {};
export const techniqueChoices = { techniques: list(learnt) };
export const techniqueState = {};
