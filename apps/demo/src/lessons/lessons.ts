import { DOTS } from './courses/dots';
import { PLANNING } from './courses/planning';
import { TIGHT_SPOTS } from './courses/tight-spots';
import type { Course, Lesson } from './lesson';

export const COURSES: readonly Course[] = [DOTS, TIGHT_SPOTS, PLANNING];

/** From the easiest to the hardest. */
export const LESSONS: readonly Lesson[] = COURSES.flatMap(({ lessons }) => lessons);

/** Its title, after its number. */
export function nameOf(lesson: Lesson): string {
  return `${LESSONS.indexOf(lesson) + 1}. ${lesson.title}`;
}
