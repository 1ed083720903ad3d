Feature: Finding a new leader

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20
    And Marie commands a crew of 20
    And Anne's party is 12 figures led by an officer

  @pyrates.leaders.appoint-officer
  Rule: The player may put another officer who is there in charge.

    Scenario: The Bosun steps up
      Given Anne's party has 1 spare officer
      When Anne's party loses its leader
      And an officer takes over Anne's party
      Then Anne's party is led by an officer
      And Anne's party has 0 spare officers

    Scenario: There is no other officer
      When Anne's party loses its leader
      And an officer takes over Anne's party
      Then the move is refused under pyrates.leaders.appoint-officer

  @pyrates.leaders.new-captain
  Rule: Whoever is put in the Captain's place is the Captain.

    Scenario: The mate succeeds
      Given Anne's crew has 1 spare officer
      When Anne's crew loses its leader
      And an officer takes over Anne's crew
      Then Anne's crew is led by the Captain

    Scenario: The Captain's party is wiped out
      Given Anne's party is 3 figures led by the Captain
      When Anne's party loses 3 figures to enemy fire
      And the Acting-Captain of Anne succeeds
      Then Anne's crew is led by the Captain

    Scenario: Replacing an officer makes no Captain, even when the post is empty
      Given Anne's second party is 3 figures led by the Captain
      And Anne's party has 1 spare officer
      When Anne's second party loses 3 figures to enemy fire
      And Anne's party loses its leader
      And an officer takes over Anne's party
      Then Anne's party is led by an officer

    Scenario: Only a party is left
      When Anne's crew loses 20 figures to an accident
      And the leader of Anne's party succeeds
      Then Anne's party is led by the Captain
      And Anne has 2 dog points

  @pyrates.leaders.born-leader
  Rule: A Born Leader card raises a hand from the ranks to lead. It cannot be the old leader.

    Scenario: A hand steps forward
      Given Anne's party is 8 figures led by nobody
      And Anne has 1 chance card
      When a Born Leader takes over Anne's party
      Then Anne's party is led by an officer
      And Anne has 0 chance cards

    Scenario: Only the old leader is left
      Given Anne's party is 1 figure led by nobody
      And Anne's party is harbouring a deposed leader
      And Anne has 1 chance card
      When a Born Leader takes over Anne's party
      Then the move is refused under pyrates.leaders.born-leader

  @pyrates.leaders.election
  Rule: From the next Action phase, a leaderless unit with nobody engaged may stand still and hold an election.

    Scenario: Not until the next turn
      Given Anne has the initiative
      When Anne's party loses its leader
      And Anne's party holds an election
      Then the move is refused under pyrates.leaders.election
      When Anne passes
      And Marie passes
      And the clock ticks
      And the top card is a heart
      And Anne's party holds an election
      And Anne rolls 6
      Then Anne's party is led by an officer
      When Marie passes
      And Anne's party moves cautiously
      Then the move is refused under pyrates.leaders.election

    Scenario: Not while engaged
      Given Anne's party is 8 figures led by nobody
      And Anne's party is engaged
      When Anne's party holds an election
      Then the move is refused under pyrates.leaders.election

  @pyrates.leaders.elected
  Rule: An election finds a leader if a die shows [3] or more. He may be the old one.

    Scenario: A 3 elects
      Given Anne's party is 8 figures led by nobody
      When Anne's party holds an election
      And Anne rolls 3
      Then Anne's party is led by an officer

    Scenario: The old Captain talks his way back
      Given Anne is Savage
      When Anne's crew is terrified
      And Anne rolls 1
      And Anne rolls 6, 6
      And Anne's crew tries to rally
      And Anne rolls 6
      And Anne's crew holds an election for its old leader
      And Anne rolls 5
      Then Anne's crew is led by the Captain
      And Anne is Savage
      And Anne has 0 dog points

    Scenario: He is deposed ashore, and elected again aboard
      Given Anne is Savage
      When Anne's second party sets out with 20 figures under the Captain
      And Anne's second party is not hemmed in
      And Anne's second party is terrified
      And Anne rolls 1
      And Anne rolls 6, 6
      And Anne's second party returns home
      And Anne's crew holds an election for its old leader
      And Anne rolls 3
      Then Anne's crew is led by the Captain
      And Anne is Savage

  @pyrates.leaders.deadlock
  Rule: On a lower roll nobody is chosen, and the argument runs into the next turn.

    Scenario: No second vote this turn
      Given Anne's party is 8 figures led by nobody
      When Anne's party holds an election
      And Anne rolls 2
      Then Anne's party is led by nobody
      And Anne's party has 0 wounded
      When Anne's party holds an election
      Then the move is refused under pyrates.leaders.deadlock

  @pyrates.leaders.heated-debate
  Rule: If the die shows no more than [1], the argument also wounds a figure of the player's choice.

    Scenario: Words come to blows
      Given Anne's party is 8 figures led by nobody
      When Anne's party holds an election
      And Anne rolls 1
      Then Anne's party has 1 wounded

    Scenario: A 2 hurts nobody
      Given Anne's party is 8 figures led by nobody
      When Anne's party holds an election
      And Anne rolls 2
      Then Anne's party has 0 wounded

  @pyrates.leaders.rally-first
  Rule: A unit whose morale has failed has to rally before it can hold an election.

    Scenario: No vote on the run
      Given Anne's party is 8 figures led by nobody
      And Anne's party is fleeing
      When Anne's party holds an election
      Then the move is refused under pyrates.leaders.rally-first
