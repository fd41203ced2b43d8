"""WhatsApp, Telegram and typed lines."""
