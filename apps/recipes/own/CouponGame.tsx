import { Tetris, useTetrisControls, useTetrisResult } from '@minofall/react';
import { type FormEvent, type ReactNode, useState } from 'react';
import './coupon.css';

interface CouponProps {
  /** Asks your server to mail it. A browser can claim any result, so keep the prize small. */
  sendCoupon(email: string): Promise<void>;
}

const NOTES = {
  idle: '',
  sending: 'Sending…',
  sent: 'It is on its way. Enjoy!',
  failed: 'That did not get through. Please try again.',
};

function CouponForm({ sendCoupon }: CouponProps): ReactNode {
  const [status, setStatus] = useState<keyof typeof NOTES>('idle');
  const isLocked = status === 'sending' || status === 'sent';

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isLocked) return;
    const email = `${new FormData(event.currentTarget).get('email')}`;
    setStatus('sending');
    try {
      await sendCoupon(email);
      setStatus('sent');
    } catch {
      setStatus('failed');
    }
  }

  // A disabled button would drop the focus, and with it the keyboard.
  return (
    <form onSubmit={submit}>
      <label>
        Your email
        <input type="email" name="email" autoComplete="email" required readOnly={isLocked} />
      </label>
      <button type="submit" aria-disabled={isLocked}>
        Send my coupon
      </button>
      <output>{NOTES[status]}</output>
    </form>
  );
}

function Coupon(props: CouponProps): ReactNode {
  const result = useTetrisResult();
  const hasWon = result?.reason === 'won' && !result.assisted;
  const { start } = useTetrisControls();
  return (
    <section className="coupon" aria-label="Your result">
      <header>
        <strong>{hasWon ? '20% off' : 'So close'}</strong>
        {hasWon ? 'your next bag of beans' : 'Clear two rows to win a coupon.'}
      </header>
      {hasWon && <CouponForm {...props} />}
      <button type="button" onClick={start}>
        Play again
      </button>
    </section>
  );
}

export function CouponGame(props: CouponProps): ReactNode {
  return (
    <Tetris
      board={['##......##', '####..####', '####..####']}
      queue={['O']}
      goal={{ lines: 2 }}
      labels={{ title: 'Win a coupon' }}
      countdown={false}
      menu={false}
      bot={false}
      highScores={false}
      screens={{ result: <Coupon {...props} /> }}
    />
  );
}
