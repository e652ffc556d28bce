type SnookerProps = PageProps<Snooker.SnookerView, Snooker.SnookerDetails>;
