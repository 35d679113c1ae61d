'use client';

export { Logo } from '@/components/logo';
