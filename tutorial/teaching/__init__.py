"""What a teacher needs: demonstrations, positions, links, authoring and paper."""
