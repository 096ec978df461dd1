scenarios:
  - name: A booking needs a yes
    turns:
      - {say: book 2 days, outcome: confirm}
      - {say: 'no', outcome: answered}
      - {say: Is a helmet included?, says: free helmet}
