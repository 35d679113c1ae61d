export { music } from '@minofall/react/features';
