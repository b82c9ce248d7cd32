page: {name: Pupil}
