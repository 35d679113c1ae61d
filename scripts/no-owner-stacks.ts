// Runs before each file of unit tests. In development React captures a stack for each of the first
// 10,000 elements of a second, only to show it in its tools and warnings. That is slow, and React
// has no option for it, so this holds its count above the limit.
import React from 'react';

const internals = Reflect.get(
  React,
  '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE',
);

Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
