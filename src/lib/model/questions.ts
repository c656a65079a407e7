import type { Literal } from '../engine/literal.ts';
import type { Problem } from '../engine/problem.ts';
import type { Sourced } from './origin.ts';
import { type Question, questionKey } from './terms/question.ts';

export interface Asked extends Question, Sourced {
  /** The answer is yes. */
  readonly literal: Literal;
}

/**
 * Rules speak before the layers are built, so each question gets a fact of its own. The layer must tie that fact
 * to its search, both ways. Where no layer is built, as in `Isolated`, the caller gives the answers.
 */
export class Questions {
  private readonly byKey = new Map<string, Asked>();
  private readonly problem: Problem;
  private readonly speaker: Sourced;

  constructor(problem: Problem, speaker: Sourced) {
    this.problem = problem;
    this.speaker = speaker;
  }

  get all(): Asked[] {
    return [...this.byKey.values()];
  }

  on(topic: string): Asked[] {
    return this.all.filter((asked) => asked.topic === topic);
  }

  ask(question: Question): Literal {
    const key = questionKey(question);
    let asked = this.byKey.get(key);
    if (!asked)
      this.byKey.set(
        key,
        (asked = { ...question, literal: this.problem.fact(), origin: this.speaker.origin }),
      );
    return asked.literal;
  }
}
