<cluster name="west"/>
